"""The Share page: a challenge, a hand or its deal, as a link and a QR code."""

from collections.abc import Callable

from game.features.challenge.comparison import duel
from game.features.history.pages import copy_box, send_buttons
from game.formats.challenge_code import Challenge, challenge_from, write_challenge
from game.formats.deal_file import write_deal_file
from game.formats.hand_code import write_code
from game.i18n.language import _
from game.i18n.names import hand_count, point_count
from game.match.state import MatchState
from game.match.typed_names import tidy_name
from game.rules.hand import Hand
from game.ui import browser
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, h
from game.ui.qr import qr_code
from game.ui.widgets import button, choices

_LONGEST_QR = 1000
"""A camera cannot read more characters off a phone."""


class Share:
    def __init__(
        self, sheet: Dialog, hand: Hand, match: MatchState | None, name: str, secret: bool
    ) -> None:
        """`match` may be made a challenge; `secret` is whether its seed has deals still to give."""
        self._sheet, self._whole, self._match, self._secret = sheet, hand, match, secret
        self._name, self._picture = name, h("div.picture")
        self._part = "challenge" if self._challenge() else "whole"

    def page(self) -> Page:
        challenge = self._challenge()
        parts = [("whole", _("The whole hand")), ("deal", _("Only the deal"))]
        if challenge:
            label = _("Your answer") if challenge.answered else _("A challenge")
            parts.insert(0, ("challenge", label))
        buttons, below = send_buttons(browser.can_send()), []
        actions: dict[str, Callable[[str], None]] = {"share-part": self._pick}
        if challenge and self._part == "challenge":
            label, above, below = _("Link"), self._about(challenge), self._notes(challenge)
            actions |= {"share-name": self._sign, "send": lambda _value: self._send(challenge)}
        else:
            label, above = _("The link holds the cards and the rules."), []
            buttons.append(button("download-deal", _("Download a deal file"), id="download-deal"))
            actions["download-deal"] = self._download
        box = copy_box(label, self._draw_link(), 3)
        body = [
            choices("share-part", _("What to share"), parts, self._part),
            h("div.sharing", *above, self._picture, h("div.actions", *buttons), *box[::-1]),
        ]
        return Page(_("Share"), [*body, *below], actions=actions)

    def _about(self, challenge: Challenge) -> list[Node]:
        if challenge.answered:
            text = _("Send this link back: it shows how you both did.")
        else:
            text = _("A friend plays the same deals, and must beat your {points} in {hands}.")
        box = h("input", id="share-name", value=self._name, data_input="share-name")
        return [
            h("p", text.format(**_figures(challenge)), id="share-about"),
            h("label.row", h("span", _("Your name")), box.set(autocomplete="nickname")),
        ]

    def _notes(self, challenge: Challenge) -> list[Node]:
        if challenge.answered:
            mine = challenge.run._replace(name="")
            return [duel(mine, challenge.answered, challenge.rules.players)]
        secret = _(
            "The link plays only the hands that you have finished. But it holds this match’s "
            "secret number, so someone who decoded it could work out your next deals."
        )
        notes = [_("The link says that you had help.")] * challenge.run.assisted
        return [h("p.help", note) for note in notes + [secret] * self._secret]

    def _challenge(self) -> Challenge | None:
        return challenge_from(self._match, self._name) if self._match else None

    def _hand(self) -> Hand:
        return Hand.start(self._whole.deal) if self._part == "deal" else self._whole

    def _link(self) -> str:
        if self._part == "challenge" and (challenge := self._challenge()):
            return browser.link(f"challenge={write_challenge(challenge)}")
        return browser.link(f"hand={write_code(self._hand())}")

    def _draw_link(self) -> str:
        link = self._link()
        self._picture.fill(qr_code(link) if len(link) <= _LONGEST_QR else None)
        return link

    def _pick(self, part: str) -> None:
        self._part = part
        self._sheet.refresh()

    def _sign(self, name: str) -> None:
        """Follow the typing without redrawing the box that it is typed in."""
        self._name = tidy_name(name)
        by_id("shared-text").element.value = self._draw_link()
        by_id("copy-status").fill()

    def _send(self, challenge: Challenge) -> None:
        text = _("President: I scored {points} in {hands}.").format(**_figures(challenge))
        dare = _("See who won:") if challenge.answered else _("Can you beat that?")
        browser.send(f"{text} {dare} {self._link()}")

    def _download(self, _value: str) -> None:
        browser.download("president-deal.txt", write_deal_file(self._hand()))


def _figures(challenge: Challenge) -> dict[str, str]:
    score = challenge.run.score(challenge.rules.players)
    return {"points": point_count(score), "hands": hand_count(len(challenge.run.places))}
