"""The first screen's main buttons. Each says what it will start."""

from game.features.setup.choices import has_name
from game.features.setup.intents import StartMatch
from game.formats.settings import Settings
from game.i18n.declared import say
from game.i18n.language import _, ngettext
from game.i18n.match_progress import hand_in_play, progress
from game.i18n.names import length_name, level_name
from game.i18n.switches import rules_name
from game.match.players import Players, is_shared, people, table_level
from game.match.state import MatchState
from game.rules.match import QUICK
from game.rules.options import CLASSIC
from game.ui.markup import Markup, button, tag

_BIG = "primary.large"


def starts(settings: Settings, saved: MatchState | None) -> list[Markup]:
    """Give the main buttons, the big one first.

    That one continues a match only while the set-up is that match's own.
    """
    against = opposition(settings.players)
    quick = _start(StartMatch.QUICK, _("Quick"), length_name(QUICK))
    if saved is None or saved.is_over:
        last = [_result(saved, settings)] if saved else []
        return [_start(StartMatch.NEW, _("Play"), against, _BIG), *last, quick]
    begun = rules_name(saved.sheet.rules, settings)
    if settings.would_repeat(saved.sheet, saved.players):
        return [
            _start(StartMatch.CONTINUE, _("Continue"), f"{begun} · {progress(saved)}", _BIG),
            _start(StartMatch.NEW, _("New match")),
            quick,
        ]
    if is_shared(saved.players):
        begun = level_name(table_level(saved.players))
    return [
        _start(StartMatch.NEW, _("New match"), against, _BIG),
        _start(StartMatch.CONTINUE, _("Continue"), f"{begun} · {hand_in_play(saved)}"),
        quick,
    ]


def opposition(players: Players) -> str:
    """Say in a few words who is at the table."""
    if is_shared(players):
        return _("{n} people of {total}").format(n=len(people(players)), total=len(players))
    bots = ngettext("{n} bot", "{n} bots", len(players) - 1).format(n=len(players) - 1)
    return f"{bots} · {level_name(table_level(players))}"


def terms(settings: Settings) -> str:
    """Name the rules and the length of the match that would begin now."""
    match = settings.match
    rules = match.rules
    cards = [_("Two packs")] * (rules.packs == 2)
    if rules.pack != CLASSIC.pack and not has_name(settings, settings.rules):
        cards.append(say(rules.choice("pack").tag, rules))
    return " · ".join((rules_name(settings.rules, settings), *cards, length_name(match.length)))


def is_untouched(match: MatchState) -> bool:
    """Tell whether the player, alone against bots, has yet to lay a card in the match."""
    return people(match.players) == (0,) and not (match.score_sheet.played or match.has_laid(0))


def _result(saved: MatchState, settings: Settings) -> Markup:
    which = f"{rules_name(saved.sheet.rules, settings)} · {length_name(saved.sheet.length)}"
    return _start(StartMatch.CONTINUE, _("See the result"), which)


def _start(start: StartMatch, label: str, what: str = "", kind: str = "") -> Markup:
    detail = (" ", tag("small", what)) if what else ()
    return button(start, start.name.lower(), label, *detail, kind=kind)
