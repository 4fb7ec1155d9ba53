"""What the name of each kind of mistake claims about the move played and the move advised."""

from collections.abc import Callable

from game.features.coach.grades import MistakeKind
from game.rules.cards import JOKER, ranks_of
from game.rules.moves import Cut
from game.rules.ranking import ranking
from tools.claims.tried_move import TriedMove


def _above(t: TriedMove, other: TriedMove) -> bool:
    order = ranking(t.rules, t.hand.table.revolted)
    return bool(t.move and other.move) and order.index(t.move.rank) > order.index(other.move.rank)


def _is_other_sort(t: TriedMove, other: TriedMove) -> bool:
    if not t.move or not other.move:
        return False
    return type(t.move) is not type(other.move) or t.move.shows == other.move.shows


_DOES: dict[MistakeKind, Callable[[TriedMove, TriedMove], object]] = {
    MistakeKind.PASSED: lambda t, _o: not t.move,
    MistakeKind.PLAYED: lambda t, _o: t.move,
    MistakeKind.SPENT_JOKER: lambda t, _o: JOKER in ranks_of(t.move),
    MistakeKind.SPLIT: lambda t, _o: t.split_groups,
    MistakeKind.BROKE_RUN: lambda t, _o: t.broken_runs,
    MistakeKind.TOO_HIGH: _above,
    MistakeKind.TOO_LOW: lambda t, o: _above(o, t),
    MistakeKind.KEPT_WHOLE: lambda t, o: len(t.move) > len(o.move),
    MistakeKind.TOO_FEW: lambda t, o: len(t.move) < len(o.move),
    MistakeKind.FORBIDDEN_FINISH: lambda t, _o: t.is_doomed,
    MistakeKind.MISSED_CUT: lambda t, _o: not isinstance(t.move, Cut),
    MistakeKind.WRONG_CUT: lambda t, _o: isinstance(t.move, Cut),
}


def is_mistake_named_well(kind: MistakeKind, played: TriedMove, best: TriedMove) -> bool:
    """Tell whether `kind` fits the move played and not the best. A way out is checked elsewhere."""
    if kind is MistakeKind.GIFT:
        return bool(played.hand.gift)
    if kind is MistakeKind.WRONG_CARDS:
        return _is_other_sort(played, best)
    return bool(_DOES[kind](played, best)) and not _DOES[kind](best, played)
