"""Which cards to lay, of several that would show the same ranks."""

from game.bots.plan import HandPlan
from game.bots.trumps import is_master, value
from game.rules.moves import Move, Run
from game.rules.view import View


def in_best_suits(view: View, plan: HandPlan, plays: list[Move]) -> list[Move]:
    """Keep one play of each kind: that which spares the special cards and runs, or else locks."""
    rules, top = view.rules, view.table.trick.top
    kinds: dict[tuple[str, bool], list[Move]] = {}
    for play in plays:
        kinds.setdefault((play.shows, is_master(rules, *play)), []).append(play)
    if len(kinds) == len(plays):
        return plays
    values = {card: value(rules, plan.count.order, card) for card in view.hand}
    in_runs = {card for play in plan.plays if isinstance(play, Run) for card in play}
    locking = {card.suit for card in top} if rules.suit_lock else set()

    def cost(play: Move) -> tuple[bool, int, int, int, bool]:
        return (
            play not in plan.plays,
            len(play.stand_ins),
            len(in_runs.intersection(play)),
            sum([values[card] for card in play]),
            {card.suit for card in play} != locking,
        )

    return [min(alike, key=cost) for alike in kinds.values()]
