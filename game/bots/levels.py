"""The ladder of opponents, weakest first.

The levels that use the network are imported when first asked, since they arrive with its weights.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from game import data
from game.bots import beginner, casual, generic
from game.bots.expert import weights
from game.bots.known_rules import EVERY_HOME, KnownRules, covers
from game.bots.styles import Style, preferred_moves
from game.bots.traps import leads_to_foul
from game.rules.cards import Cards
from game.rules.match import ScoreSheet
from game.rules.moves import Cut, Move
from game.rules.view import View


class Level(NamedTuple):
    """How one level of bot decides, and under which rules it can."""

    decide: Callable[[View], Cards]
    knows: KnownRules
    """Under any other rule, the generic bot plays in its place."""
    uses_network: bool = False
    in_a_match: Callable[[View, ScoreSheet], Cards] | None = None
    """How it decides when it has the score sheet, if that makes a difference."""


def _strong(view: View) -> Cards:
    from game.bots.strong import decide

    return decide(view)


def _expert(view: View, sheet: ScoreSheet | None = None) -> Cards:
    from game.bots.expert.player import decide

    return decide(view, sheet)


LEVELS = {
    "beginner": Level(beginner.decide, EVERY_HOME),
    "casual": Level(casual.decide, EVERY_HOME),
    "strong": Level(_strong, EVERY_HOME, uses_network=True),
    "expert": Level(_expert, EVERY_HOME, uses_network=True, in_a_match=_expert),
}
DEFAULT_LEVEL = "casual"


def choose(level: str, view: View, sheet: ScoreSheet | None = None) -> Move:
    """Choose the gift or play of the seat to move. The same view and sheet get the same move."""
    return view.move_with(_cards_chosen(level, view, sheet))


def _cards_chosen(level: str, view: View, sheet: ScoreSheet | None) -> Cards:
    if view.gift and view.gift.forced:
        # At most the suits are left to choose, and every level keeps those that serve it.
        return casual.decide(view) if view.has_choice else view.gift.default(view.rules, view.hand)
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    bot = LEVELS[level]
    if not covers(bot.knows, view.rules):
        return generic.decide(view)
    return bot.in_a_match(view, sheet) if sheet and bot.in_a_match else bot.decide(view)


def choose_in_style(level: str, style: Style, view: View, sheet: ScoreSheet | None = None) -> Move:
    """Choose as `choose` does, unless the style prefers another move.

    A level that can weigh moves takes only those that are nearly as good as its own.
    """
    move = choose(level, view, sheet)
    if not covers(LEVELS[level].knows, view.rules):
        return move
    preferred = preferred_moves(style, view, move)
    if preferred and LEVELS[level].uses_network:
        from game.bots.expert.player import nearly_as_good

        preferred = nearly_as_good(view, move, preferred)
    return view.move_with(next(iter(preferred), move))


def cuts(level: str, view: View) -> Cut | None:
    """Give the cut that this seat may make and wants to, in turn or out of it."""
    if not (cut := view.cut()) or leads_to_foul(view, cut):
        return None
    if LEVELS[level].uses_network and covers(LEVELS[level].knows, view.rules):
        from game.bots.expert.player import wants_to_cut

        return cut if wants_to_cut(view) else None
    wants = beginner.notices if level == "beginner" else casual.is_worth_cutting
    return cut if wants(view, cut) else None


def files_for(level: str) -> tuple[Path, ...]:
    """List what must have been downloaded before a level can move."""
    return (data.MODULES, weights.FILE) if LEVELS[level].uses_network else ()


def warm_up(levels: Iterable[str]) -> None:
    """Unpack the network before play begins, so that no move holds up a moving table.

    The weights are sent for at any level, since a hint needs them too.
    """

    def unpack() -> None:
        if any(LEVELS[level].uses_network for level in levels):
            from game.bots.expert.network import shipped

            shipped()

    data.source.prefetch(files_for("expert"), unpack)
