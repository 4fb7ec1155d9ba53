"""The Share page: a challenge, a hand or its deal, as a link and a QR code."""

from game.features.challenge.comparison import comparison
from game.features.challenge.words import other, reader
from game.features.history.page_intents import (
    ChooseWhatToShare,
    ShareCommand,
    ShareIntent,
    SignChallenge,
)
from game.formats.challenge_code import Challenge, challenge_from, write_challenge
from game.formats.deal_file import write_deal_file
from game.formats.hand_code import write_code
from game.i18n.language import _
from game.i18n.names import hand_count, point_count
from game.match.state import MatchState
from game.match.typed_names import tidy_name
from game.rules.hand import Hand
from game.storage.profile import Profile
from game.ui import browser
from game.ui.controls import tie
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, h
from game.ui.qr import qr_code
from game.ui.widgets import button, choices, copy_box, send_buttons

_LONGEST_QR = 1000
"""A camera cannot read more characters off a phone."""


class SharePage:
    """Draws the Share page, and handles the choice of what to share."""

    def __init__(
        self, dialog: Dialog, profile: Profile, hand: Hand, match: MatchState | None
    ) -> None:
        """Offer `hand`, and if `match` can be made a challenge, that first."""
        self._dialog, self._whole, self._picture = dialog, hand, h("div.picture")
        self._challenge = match and challenge_from(match, profile.settings.name, profile.own_id())
        self._part = "challenge" if self._challenge else "whole"

    def page(self) -> Page:
        challenge = self._challenge
        parts = [("whole", _("The whole hand")), ("deal", _("Only the deal"))]
        if challenge:
            label = _("Your answer") if challenge.answered else _("A challenge")
            parts.insert(0, ("challenge", label))
        if challenge and self._part == "challenge":
            label, above, below = _("Link"), self._about(challenge), self._notes(challenge)
            buttons = send_buttons(ShareCommand.SEND_CHALLENGE)
        else:
            label, above, below = _("The link holds the cards and the rules."), [], []
            download = button(ShareCommand.DOWNLOAD, _("Download a deal file"), id="download-deal")
            buttons = [*send_buttons(), download]
        box = copy_box(label, self._draw_link(), 3)
        body = [
            choices("share-part", _("What to share"), parts, self._part, make=ChooseWhatToShare),
            h("div.sharing", *above, self._picture, h("div.actions", *buttons), *box[::-1]),
        ]
        return Page(_("Share"), [*body, *below], handler=self._act)

    def _about(self, challenge: Challenge) -> list[Node]:
        if challenge.answered:
            text = _("Send this link back: it shows how you both did.")
        else:
            text = _("A friend plays the same deals, and must beat your {points} in {hands}.")
        box = h("input", id="share-name", value=challenge.score.name, data_input=tie(SignChallenge))
        return [
            h("p", text.format(**_figures(challenge)), id="share-about"),
            h("label.row", h("span", _("Your name")), box.set(autocomplete="nickname")),
        ]

    def _notes(self, challenge: Challenge) -> list[Node]:
        if challenge.answered:
            sides = reader(challenge.score), other(challenge.answered)
            return [comparison(*sides, challenge.rules.players)]
        return (
            [h("p.help", _("The link says that you had help."))] if challenge.score.assisted else []
        )

    def _hand(self) -> Hand:
        return Hand.start(self._whole.deal) if self._part == "deal" else self._whole

    def _link(self) -> str:
        if self._part == "challenge" and (challenge := self._challenge):
            return browser.link(f"challenge={write_challenge(challenge)}")
        return browser.link(f"hand={write_code(self._hand())}")

    def _draw_link(self) -> str:
        link = self._link()
        self._picture.fill(qr_code(link) if len(link) <= _LONGEST_QR else None)
        return link

    def _act(self, intent: ShareIntent) -> None:
        match intent:
            case ChooseWhatToShare(part):
                self._part = part
                self._dialog.refresh()
            case SignChallenge(name):
                self._sign(name)
            case ShareCommand.SEND_CHALLENGE:
                self._send()
            case ShareCommand.DOWNLOAD:
                browser.download("president-deal.txt", write_deal_file(self._hand()))

    def _sign(self, name: str) -> None:
        """Follow the typing without redrawing the box that it is typed in."""
        if challenge := self._challenge:
            self._challenge = challenge._replace(
                score=challenge.score._replace(name=tidy_name(name))
            )
        by_id("shared-text").element.value = self._draw_link()
        by_id("copy-status").fill()

    def _send(self) -> None:
        if challenge := self._challenge:
            text = _("President: I scored {points} in {hands}.").format(**_figures(challenge))
            dare = _("See who won:") if challenge.answered else _("Can you beat that?")
            browser.send(f"{text} {dare} {self._link()}")


def _figures(challenge: Challenge) -> dict[str, str]:
    score = challenge.score.score(challenge.rules.players)
    return {"points": point_count(score), "hands": hand_count(len(challenge.score.places))}
