"""The page that a challenge's link opens: the invitation, or the answer to one."""

from game.features.challenge.comparison import comparison
from game.features.challenge.intents import ChallengeCommand
from game.features.challenge.matches import CHALLENGE
from game.features.challenge.words import challenge_name, rival_name, sides_of_an_answer, verdict
from game.features.daily.results import day_of
from game.formats.challenge_code import Challenge, read_challenge
from game.formats.errors import FormatError
from game.i18n.language import _, ngettext
from game.i18n.names import hand_count, level_name, point_count
from game.i18n.switches import rule_tags, rules_name
from game.match.players import table_level
from game.match.state import MatchState
from game.storage.notices import Notice, NoticeKind
from game.storage.profile import OWN_IDS, Profile
from game.storage.recorder import StoredMatch
from game.ui.address import change_query
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.feature import Pages
from game.ui.intents import Confirm
from game.ui.intl import day_name
from game.ui.pages import forfeit_warning
from game.ui.widgets import button


class ChallengePages(Pages):
    """Opens a challenge's link, and seats the player at its match."""

    def act(self, intent: ChallengeCommand) -> None:
        self.screens.sit(StoredMatch(self.profile, CHALLENGE))

    def follow_link(self, link: dict[str, str]) -> None:
        """Show the challenge. Nothing is stored until it is accepted."""
        self.screens.show_menu_behind()
        change_query(challenge=link["challenge"])
        try:
            challenge = read_challenge(link["challenge"])
        except FormatError as error:
            self.dialog.close()
            self.profile.tell(Notice(NoticeKind.BAD_LINK, error))
        else:
            wanted = challenge.begin(self.profile.settings.face)
            self.dialog.open(lambda: self._page(challenge, wanted))

    def _page(self, challenge: Challenge, wanted: MatchState) -> Page:
        profile, saved = self.profile, self.profile.match(CHALLENGE).load()

        def accept(intent: Confirm) -> None:
            profile.take_up(CHALLENGE, wanted)
            self.screens.sit(StoredMatch(profile, CHALLENGE))

        is_begun = saved is not None and saved.set_up == wanted.set_up
        parts = [
            h("div.rule", *_summary(challenge, profile), id="pitch"),
            _rules_and_opponents(wanted),
            *forfeit_warning(profile.would_forfeit(CHALLENGE) and not is_begun),
            *_play_button(wanted, saved, bool(challenge.answered)),
        ]
        return Page(_("Challenge"), parts, handler=accept)


def _summary(challenge: Challenge, profile: Profile) -> list[Node]:
    """Show the score to beat or, for an answer, who has won."""
    sent, players = challenge.score, challenge.rules.players
    name = rival_name(sent)
    if first := challenge.answered:
        sides = sides_of_an_answer(first, sent, profile.get(OWN_IDS), profile.settings.name)
        return [
            h("p.verdict", verdict(*sides, players), id="verdict"),
            h("p", _("Both have played the same deals. Points, hand by hand:")),
            comparison(*sides, players),
        ]
    score = h("p", h("b", point_count(sent.score(players)), id="to-beat"))
    facts = [hand_count(len(sent.places)), *[_("Assisted")] * sent.assisted]
    return [
        h("p.verdict", _("{name} challenges you!").format(name=name), id="challenger"),
        h("div.headline", h("p.help", _("Score to beat")), score, h("p.help", " · ".join(facts))),
        h("p", _("You get the same deals, rules and opponents. Can you do better?")),
    ]


def _rules_and_opponents(state: MatchState) -> Node:
    """Say which rules and opponents the deals are played with."""
    rules, day = state.sheet.rules, day_of(state)
    count = ngettext("{n} bot", "{n} bots", len(state.levels)).format(n=len(state.levels))
    bots = f"{count} · {level_name(table_level(state.players))}"
    daily = (_("Daily deal"), day_name(day)) if day else ()
    return h("p.help", " · ".join((*daily, rules_name(rules), *rule_tags(rules))), h("br"), bots)


def _play_button(wanted: MatchState, saved: MatchState | None, is_answer: bool) -> list[Node]:
    """Make the button that starts the match, with a warning if it replaces another."""
    label, parts = _("Play these deals") if is_answer else _("Accept the challenge"), []
    if saved and saved.set_up == wanted.set_up:
        label = _("Last result") if saved.score_sheet.winners() else _("Continue")
    elif saved and saved.rival and not saved.score_sheet.winners():
        lost = _("This replaces one that you have not finished: {challenge}.")
        parts.append(h("p", lost.format(challenge=challenge_name(saved.rival)), id="replaces"))
    kind = "" if is_answer else "primary"
    accept = button(Confirm.YES, label, kind=kind, id="accept-challenge")
    return [*parts, accept.set(autofocus=not parts, aria_describedby="pitch")]
