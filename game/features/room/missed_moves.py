"""The positions between two updates, so that moves which came in one message are shown in turn."""

from dataclasses import replace

from game.rules.cards import without
from game.rules.events import Events, Gave
from game.rules.exchange import gifts_due
from game.rules.moves import Cut
from game.rules.update import Update

_MOST = 8


def steps_to(new: Update, old: Update | None) -> list[Update]:
    """List the updates that lead from `old` to `new`, or else give `new` with no events."""
    if old is None or new.view.seat != old.view.seat or new.number <= old.number:
        return [replace(new, events=())]
    if new.number == old.number + 1:
        return [new]
    if not new.view.table.moves:
        return [replace(new, events=_gifts_since(new, old))]
    seen, moves = old.view.table.moves, new.view.table.moves
    is_same_hand = new.sheet == old.sheet and not old.view.gift and moves[: len(seen)] == seen
    if not (is_same_hand and len(moves) - len(seen) == new.number - old.number <= _MOST):
        return [replace(new, events=())]
    steps, view = [], old.view
    for number, (seat, move) in enumerate(moves[len(seen) : -1], old.number + 1):
        table, events = view.table.apply(move, seat if isinstance(move, Cut) else None)
        hand = without(view.hand, move) if seat == view.seat else view.hand
        view = replace(view, table=table, hand=hand)
        steps.append(replace(new, number=number, view=view, events=events))
    return [*steps, new]


def _gifts_since(new: Update, old: Update) -> Events:
    seen = old.view.move_count if new.sheet == old.sheet else 0
    gifts = gifts_due(new.view.rules, new.view.titles)[seen : new.view.move_count]
    return tuple(Gave(gift.seat, gift.to, gift.count) for gift in gifts)
