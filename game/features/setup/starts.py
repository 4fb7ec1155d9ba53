"""The menu's main buttons. Each says what it will start."""

from game.features.setup.intents import StartMatch
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import length_name, level_name, point_count
from game.i18n.switches import rules_name
from game.match.players import company, is_shared, people
from game.match.state import MatchState
from game.rules.match import QUICK
from game.ui.dom import Child, Node, h
from game.ui.widgets import button

_BIG = "primary.large"


def starts(settings: Settings, saved: MatchState | None) -> list[Node]:
    """Draw the main buttons.

    The big one continues a match only while the choices under it are that match's own.
    """
    name = rules_name(settings.rules, settings)
    whole = name, length_name(settings.match.length)
    if saved is None:
        quick = _start(StartMatch.QUICK, _("Quick"), (length_name(QUICK),))
        return [
            _start(StartMatch.NEW, _("Play"), whole, _BIG),
            *[quick] * (settings.match.length != QUICK),
        ]
    if saved.is_over:
        return [
            _start(StartMatch.NEW, _("Play"), whole, _BIG),
            _start(StartMatch.CONTINUE, _("Last result")),
        ]
    begun = rules_name(saved.sheet.rules, settings)
    if settings.would_repeat(saved.sheet, saved.players):
        return [
            _start(StartMatch.CONTINUE, _("Continue"), (begun, progress(saved)), _BIG),
            _start(StartMatch.NEW, _("New match"), (name,)),
        ]
    if is_shared(saved.players):
        begun = level_name(company(saved.players))
    return [
        _start(StartMatch.NEW, _("New match"), whole, _BIG),
        _start(StartMatch.CONTINUE, _("Continue"), (begun, _hand(saved))),
    ]


def _start(start: StartMatch, label: str, what: tuple[str, ...] = (), kind: str = "") -> Node:
    parts: list[Child] = []
    for part in what:
        parts += [" · ", h("span", part)]
    return button(
        start,
        label,
        " ",
        h("small", *parts[1:]) if what else None,
        kind=kind,
        id=start.name.lower(),
    )


def _hand(saved: MatchState) -> str:
    return _("Hand {n}").format(n=len(saved.sheet.results) + 1)


def progress(saved: MatchState) -> str:
    where = [_hand(saved)]
    if is_shared(saved.players):
        where.append(level_name(company(saved.players)))
    elif saved.sheet.length.scored:
        where.append(point_count(saved.score_sheet.scores()[people(saved.players)[0]]))
    return " · ".join(where)
