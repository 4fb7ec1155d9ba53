"""What each kind of claim means, as a test on a whole hand."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from typing import TypeAlias

from game.features.coach.reasons import PROMISES, Reason
from game.features.coach.reasons import ReasonKind as Kind
from game.rules.cards import JOKER, PASS, Card, faces
from game.rules.events import MustEqual, Skipped
from game.rules.exchange import worth
from game.rules.hand import Hand
from game.rules.moves import Cut, Move, Run
from game.rules.ranking import ranking
from tools.claims.search import UnsettledError, WayOutSearch
from tools.claims.tried_move import TriedMove

_Truth: TypeAlias = Callable[[Reason, TriedMove, TriedMove], object]
"""Whether a claim is true of the first move. A comparison measures it by the second."""


class Finding(Enum):
    """What the checker makes of a claim."""

    TRUE = "true"
    FALSE = "false"
    TRUE_OF_BOTH = "true of both moves"
    UNSETTLED = "too long to check"


def _shifted(t: TriedMove, sign: int) -> bool:
    """Tell whether the move makes most of the cards kept stronger, or with -1 weaker."""
    old = ranking(t.rules, t.hand.table.revolted)
    shifts = [t.height(card) - old.index(card.rank) for card in t.kept]
    return sum(shift * sign > 0 for shift in shifts) > len(shifts) / 2


def _leads_next(t: TriedMove) -> bool:
    return bool(t.kept) and not t.replies and t.leader == t.seat


def _keeps_lead(r: Reason, t: TriedMove, _other: TriedMove) -> bool:
    return _leads_next(t) and (not r.rule or (t.invokes(r.rule) and not t.table.trick.plays))


def _one_play_left(t: TriedMove) -> bool:
    table = t.lead_with(t.kept)
    return any(table.apply(play)[0].finished for play in table.legal_moves(t.kept))


def _sheds(r: Reason, t: TriedMove) -> bool:
    return t.is_rank_held(r.cards) and set(r.cards) <= set(t.move)


def _sheds_forbidden(r: Reason, t: TriedMove, _other: TriedMove) -> bool:
    forbidden = {card for card in t.held if not t.can_finish_on((card,))}
    return bool(forbidden) and forbidden == set(r.cards) <= set(t.move)


def _can_follow(r: Reason, t: TriedMove) -> bool:
    return any(faces(play) == faces(r.cards) for play in t.comebacks)


def _hard_to_beat(r: Reason, t: TriedMove, _other: TriedMove) -> bool:
    """Tell whether each possible answer is named, and each that is named is possible."""
    if not t.move or t.kinds_of_reply != {play.shows for play in r.answers}:
        return False
    singles = {play[0].face for _seat, play in t.replies if len(play) == 1}
    return singles & t.rules.shapes.apart <= {play[0].face for play in r.answers if len(play) == 1}


def _cheapest(t: TriedMove) -> bool:
    def cost(play: Move) -> tuple[bool, int]:
        is_prized = any(t.is_wild(card) or card.face == t.rules.master_card for card in play)
        return is_prized, max(map(t.height, play))

    plays = [play for play in t.hand.table.legal_moves(t.held) if play]
    return bool(t.move and t.hand.table.trick.plays) and cost(t.move) == min(map(cost, plays))


def _gives_weakest(t: TriedMove) -> bool:
    worths = sorted(worth(t.rules, card) for card in t.held)[: len(t.move)]
    return bool(t.hand.gift) and sorted(worth(t.rules, card) for card in t.move) == worths


def _spends(is_one: Callable[[TriedMove, Card], object]) -> _Truth:
    def truth(r: Reason, t: TriedMove, _other: TriedMove) -> bool:
        cards = {card for card in t.held if is_one(t, card)}
        return cards == set(r.cards) and not cards.isdisjoint(t.move)

    return truth


def _spends_rank(r: Reason, t: TriedMove) -> bool:
    return t.is_rank_held(r.cards) and not set(r.cards).isdisjoint(t.move)


def _leaves_trick(r: Reason, t: TriedMove, _other: TriedMove) -> bool:
    last = next((move.seat for move in reversed(t.table.moves) if move.cards), None)
    return last == r.seat != t.seat and 0 < len(t.after.hands[r.seat]) == r.number


def _keeps_weaker(r: Reason, t: TriedMove, other: TriedMove) -> bool:
    spent, kept = t.faces_beyond(other), other.faces_beyond(t)
    if not (spent and kept) or (spent, kept) != (Counter(r.cards), Counter(r.instead)):
        return False
    return max(map(t.height, kept)) < min(map(t.height, spent))


def _helps_last_card(r: Reason, t: TriedMove, other: TriedMove) -> bool:
    has_one = r.seat != t.seat and len(t.after.hands[r.seat]) == 1
    return has_one and t.last_cards(r.seat) > other.last_cards(r.seat)


def _has_spade_use(t: TriedMove) -> bool:
    return t.rules.spade_three and any(card.rank == JOKER for card in t.hidden)


_OF_THE_BETTER: dict[Kind, _Truth] = {
    Kind.GOOD_REVOLUTION: lambda _r, t, _o: _shifted(t, 1),
    Kind.KEEPS_LEAD: _keeps_lead,
    Kind.ONE_PLAY_LEFT: lambda _r, t, _o: _one_play_left(t),
    Kind.SHEDS_FORBIDDEN: _sheds_forbidden,
    Kind.SKIPS: lambda r, t, _o: Skipped(r.seat, t.seat) in t.events,
    Kind.BINDS: lambda r, t, _o: MustEqual(r.seat, t.move) in t.events,
    Kind.LOCKS: lambda r, t, _o: t.invokes("suit_lock") and _can_follow(r, t),
    Kind.FLIPS: lambda r, t, _o: t.invokes("jack_reverses") and _can_follow(r, t),
    Kind.SHEDS_WEAKEST: lambda r, t, _o: (
        _sheds(r, t) and t.height(r.cards[0]) == min(map(t.height, t.held))
    ),
    Kind.SHEDS_WEAK: lambda r, t, _o: _sheds(r, t) and t.above(r.cards[0]) > len(t.hidden) / 2,
    Kind.SHEDS_LONE: lambda r, t, _o: _sheds(r, t) and len(r.cards) == 1,
    Kind.SHEDS_MORE: lambda r, t, o: len(t.move) == r.number > len(o.move),
    Kind.HARD_TO_BEAT: _hard_to_beat,
    Kind.CHEAPEST: lambda _r, t, _o: _cheapest(t),
    Kind.GIVES_WEAKEST: lambda _r, t, _o: _gives_weakest(t),
    Kind.MAY_WIN_BACK: lambda r, t, _o: _can_follow(r, t),
}
_OF_THE_WORSE: dict[Kind, _Truth] = {
    Kind.FORBIDDEN_FINISH: lambda _r, t, _o: t.fouls,
    Kind.DEAD_END: lambda r, t, _o: t.is_doomed and t.kept and set(t.kept) == set(r.cards),
    Kind.BAD_REVOLUTION: lambda _r, t, _o: _shifted(t, -1),
    Kind.LETS_OUT: lambda r, t, _o: r.seat != t.seat and t.exits(r.seat),
    Kind.HELPS_LAST_CARD: _helps_last_card,
    Kind.LEAVES_TRICK: _leaves_trick,
    Kind.GIVES_LEAD: lambda r, t, _o: not t.table.trick.plays and t.after.turn == r.seat != t.seat,
    Kind.RISKS_JOKER: lambda _r, t, _o: (
        [card.rank for card in t.move] == [JOKER]
        and any(faces(play) == ("3s",) for _seat, play in t.replies)
    ),
    Kind.SPENDS_WILD: _spends(TriedMove.is_wild),
    Kind.SPENDS_MASTER: _spends(lambda t, card: card.face == t.rules.master_card),
    Kind.SPENDS_SPADE: _spends(lambda t, card: card.face == "3s" and _has_spade_use(t)),
    Kind.SPENDS_EIGHT: _spends(lambda t, card: card.rank == "8" and t.rules.eight_closes),
    Kind.SPENDS_HIGH: lambda r, t, _o: _spends_rank(r, t) and t.above(r.cards[0]) == r.number,
    Kind.SPENDS_STRONGEST: lambda r, t, _o: (
        _spends_rank(r, t) and t.height(r.cards[0]) == max(map(t.height, t.held))
    ),
    Kind.SPENDS_ALL: lambda r, t, _o: _sheds(r, t) and len(r.cards) > 1,
    Kind.BREAKS_RUN: lambda r, t, _o: (
        isinstance(r.cards, Run) and set(faces(r.cards)) in t.broken_runs
    ),
    Kind.SPLITS: lambda r, t, _o: set(r.cards) in t.split_groups,
    Kind.INVITES_CUT: lambda r, t, _o: any(
        isinstance(play, Cut) and play.shows == Cut(r.cards).shows for _seat, play in t.replies
    ),
    Kind.KEEPS_WEAKER: _keeps_weaker,
    Kind.EASIER_TO_BEAT: lambda _r, t, o: (
        t.move and o.move and len(t.kinds_of_reply) >= 2 * len(o.kinds_of_reply) + (not o.replies)
    ),
}
_OF_THE_SAME_SORT: dict[Kind, Callable[[Reason, TriedMove], object]] = {
    Kind.KEEPS_LEAD: lambda _r, t: _leads_next(t),
    Kind.SKIPS: lambda _r, t: any(isinstance(event, Skipped) for event in t.events),
    Kind.LOCKS: lambda _r, t: t.invokes("suit_lock"),
    Kind.FLIPS: lambda _r, t: t.invokes("jack_reverses"),
    Kind.SHEDS_LONE: lambda _r, t: any(t.is_rank_held((card,)) for card in t.move),
    Kind.HARD_TO_BEAT: lambda r, t: t.move and len(t.kinds_of_reply) <= len(_shown(r)),
    Kind.MAY_WIN_BACK: lambda _r, t: t.comebacks,
    Kind.DEAD_END: lambda _r, t: t.is_doomed,
    Kind.SPENDS_HIGH: lambda r, t: any(t.above(card) <= r.number for card in t.move),
    Kind.BREAKS_RUN: lambda _r, t: t.broken_runs,
    Kind.SPLITS: lambda _r, t: t.split_groups,
    Kind.INVITES_CUT: lambda _r, t: any(isinstance(play, Cut) for _seat, play in t.replies),
}
"""A claim also counts as true of the other move if that does the same with other cards."""


def _shown(reason: Reason) -> set[str]:
    return {play.shows for play in reason.answers}


class Checker:
    """Checks the claims made to one seat in the course of a hand."""

    def __init__(self, seat: int) -> None:
        self._seat, self._search = seat, WayOutSearch(seat)
        self._hand: Hand | None = None
        self._tried: dict[Move, TriedMove] = {}

    def tried(self, hand: Hand, move: Move) -> TriedMove:
        if hand is not self._hand:
            self._hand, self._tried = hand, {}
        if move not in self._tried:
            self._tried[move] = TriedMove(hand, self._seat, move)
        return self._tried[move]

    def check(self, hand: Hand, reason: Reason) -> Finding:
        """Tell whether `reason` is true of the move that it speaks of, and of that move only."""
        better = self.tried(hand, reason.better)
        worse = None if reason.worse is None else self.tried(hand, reason.worse)
        if reason.kind in PROMISES:
            return self._check_promise(reason, better, worse)
        if worse is None:
            return Finding.FALSE
        one, other = (better, worse) if reason.kind in _OF_THE_BETTER else (worse, better)
        truth = _OF_THE_BETTER.get(reason.kind) or _OF_THE_WORSE[reason.kind]
        if not truth(reason, one, other):
            return Finding.FALSE
        same_sort = _OF_THE_SAME_SORT.get(reason.kind)
        if truth(reason, other, one) or (same_sort and same_sort(reason, other)):
            return Finding.TRUE_OF_BOTH
        return Finding.TRUE

    def _check_promise(self, reason: Reason, better: TriedMove, worse: TriedMove | None) -> Finding:
        def holds(tried: TriedMove) -> bool:
            if reason.kind is Kind.GOES_OUT:
                return tried.goes_out
            return self._search.is_forced(tried, first_out=reason.kind is Kind.WAY_OUT)

        try:
            if not holds(better) or (reason.line and not _is_playable(reason, better)):
                return Finding.FALSE
            return Finding.TRUE_OF_BOTH if worse and holds(worse) else Finding.TRUE
        except UnsettledError:
            return Finding.UNSETTLED


def _is_playable(reason: Reason, tried: TriedMove) -> bool:
    """Tell whether the line starts with the move and, if nobody answers, ends the seat's hand."""
    table, kept, seat = tried.table, set(tried.kept), tried.seat
    for play in reason.line[1:]:
        # Under `own_turn` a seat takes its own trick by passing, which a line leaves unsaid.
        while table.trick.plays and table.turn is not None:
            if table.turn == seat and not table.objection(play):
                break
            table = table.apply(PASS)[0]
        if table.turn != seat or table.objection(play) or not kept >= set(play):
            return False
        table, kept = table.apply(play)[0], kept - set(play)
    return set(reason.line[0]) == set(tried.move) and seat in table.finished
