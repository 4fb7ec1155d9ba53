"""Which cards may be laid on a trick, and what they do: Classic, and then the rules in force."""

from game.rules.cards import JOKER, PASS, Cards, grouped
from game.rules.effect import Effect, Hooks
from game.rules.errors import Objection
from game.rules.events import Ending, Invoked
from game.rules.options import Rules
from game.rules.play import Play
from game.rules.trick import Move, Trick


def objection(rules: Rules, order: str, trick: Trick, play: Play) -> Objection | None:
    """Say why `play` may not be laid now, or None if it may. `order` is the ranking in force."""
    if not trick.waiting:
        return Objection.HAND_OVER
    if not play:
        return None if trick.plays else Objection.MUST_LEAD
    rank = play.rank
    for card in play:
        if card[0] != rank:
            return Objection.MIXED_RANKS
    return _against_group(rules.hooks, order, trick, play)


def _against_group(hooks: Hooks, order: str, trick: Trick, play: Play) -> Objection | None:
    for objects in hooks[Effect.objects]:
        if found := objects(order, trick, play):
            return found
    if not trick.plays:
        return None
    for allows in hooks[Effect.allows]:
        if allows(order, trick, play):
            return None
    rank, top = play.rank, trick.plays[-1].cards
    if order.index(rank) <= order.index(top.rank):
        return Objection.TOO_WEAK
    fits = len(play) == len(top) or (rank == JOKER and len(play) == 1)
    return None if fits else Objection.WRONG_COUNT


def legal_moves(rules: Rules, order: str, trick: Trick, hand: Cards) -> tuple[Play, ...]:
    """List one move for each legal rank and number, weakest first, with the pass last."""
    if not trick.waiting:
        return ()
    groups, hooks = grouped(hand), rules.hooks
    plays = [Play(groups[r][: n + 1]) for r in order if r in groups for n in range(len(groups[r]))]
    legal = [play for play in plays if not _against_group(hooks, order, trick, play)]
    return (*legal, PASS) if trick.plays else tuple(legal)


def closing(rules: Rules, order: str, plays: tuple[Move, ...]) -> Ending | Invoked | None:
    """Say why the last of `plays` ends the trick at once, if it does."""
    if plays[-1].cards.rank == JOKER:
        return Ending.JOKER
    for closes in rules.hooks[Effect.closes]:
        if ending := closes(order, plays):
            return ending
    return None


def reverses(rules: Rules, play: Play) -> bool:
    hooks = rules.hooks[Effect.reverses]
    return bool(hooks) and any(hook(play) for hook in hooks)


def forbids_finish(rules: Rules, order: str, play: Play) -> bool:
    hooks = rules.hooks[Effect.forbids_finish]
    return bool(hooks) and any(hook(order, play) for hook in hooks)


def pass_locks(rules: Rules, trick: Trick) -> bool:
    hooks = rules.hooks[Effect.locks]
    return bool(hooks) and any(hook(trick) for hook in hooks)
