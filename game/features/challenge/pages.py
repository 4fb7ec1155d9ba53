"""The page that a challenge's link opens: the invitation, or the answer to one."""

from game.features.challenge.comparison import duel
from game.features.challenge.words import challenge_name, rival_name, verdict
from game.features.daily.results import day_of
from game.formats.challenge_code import Challenge, read_challenge
from game.i18n.language import _
from game.i18n.names import hand_count, level_name, point_count
from game.i18n.switches import rule_tags, rules_name
from game.match.kinds import CHALLENGE
from game.match.players import company
from game.match.state import MatchState
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.ui.browser import day_name
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.pages import forfeit_warning
from game.ui.screens import Screens
from game.ui.widgets import button


def open_challenge(code: str, profile: Profile, screens: Screens) -> None:
    """Nothing is stored until it is accepted. Raises FormatError."""
    challenge = read_challenge(code)
    wanted = challenge.begin()

    def accept(_value: str) -> None:
        profile.take_up(CHALLENGE, wanted)
        screens.sit(StoredMatch(profile, CHALLENGE))

    def is_begun() -> bool:
        saved = profile.challenge.load()
        return saved is not None and saved.set_up == wanted.set_up

    def draw() -> Page:
        parts = [
            h("div.rule", *_pitch(challenge, profile.settings.name), id="pitch"),
            _terms(wanted),
            *forfeit_warning(bool(profile.forfeit(CHALLENGE)) and not is_begun()),
            *_way_in(wanted, profile.match(CHALLENGE).load(), bool(challenge.answered)),
        ]
        return Page(_("Challenge"), parts, actions={"accept-challenge": accept})

    screens.sheet.open(draw)


def _pitch(challenge: Challenge, reader: str) -> list[Node]:
    run, players, name = challenge.run, challenge.rules.players, rival_name(challenge.run)
    if first := challenge.answered:
        mine = first._replace(name="") if first.name == reader else first
        return [
            h("p.verdict", verdict(mine, run, players), id="verdict"),
            h("p", _("{name} has played the same deals. Points, hand by hand:").format(name=name)),
            duel(mine, run, players),
        ]
    score = h("p", h("b", point_count(run.score(players)), id="to-beat"))
    facts = [hand_count(len(run.places)), *[_("Assisted")] * run.assisted]
    return [
        h("p.verdict", _("{name} challenges you!").format(name=name), id="challenger"),
        h("div.headline", h("p.help", _("Score to beat")), score, h("p.help", " · ".join(facts))),
        h("p", _("You get the same deals, rules and opponents. Can you do better?")),
    ]


def _terms(save: MatchState) -> Node:
    rules, day = save.match.rules, day_of(save)
    bots = _("Opponents: {n} · {level}").format(
        n=len(save.levels), level=level_name(company(save.players))
    )
    daily = (_("Daily deal"), day_name(day)) if day else ()
    return h("p.help", " · ".join((*daily, rules_name(rules), *rule_tags(rules))), h("br"), bots)


def _way_in(wanted: MatchState, saved: MatchState | None, is_answer: bool) -> list[Node]:
    label, parts = _("Play these deals") if is_answer else _("Accept the challenge"), []
    if saved and saved.set_up == wanted.set_up:
        label = _("Last result") if saved.score_sheet.winners() else _("Continue")
    elif saved and saved.rival and not saved.score_sheet.winners():
        lost = _("This replaces one that you have not finished: {challenge}.")
        parts.append(h("p", lost.format(challenge=challenge_name(saved.rival)), id="replaces"))
    kind = "" if is_answer else "primary"
    accept = button("accept-challenge", label, kind=kind, id="accept-challenge")
    return [*parts, accept.set(autofocus=not parts, aria_describedby="pitch")]
