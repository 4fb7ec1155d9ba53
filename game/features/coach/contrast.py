"""Chooses the reasons for preferring one move to another.

A reason is made from a test of a single move. `_Test.apply` puts both moves to it, and gives the
reason only if just one passes, so no test can blame a move for what the other does too.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.expert.appraisal import ValuedMove
from game.bots.trumps import is_trump, trumps_in
from game.features.coach import facts
from game.features.coach.facts import MoveFacts
from game.features.coach.reasons import Reason
from game.features.coach.reasons import ReasonKind as Kind
from game.features.coach.weighing import gives_up_way_out
from game.rules.cards import JOKER, SPADE_THREE, Card, Cards, faces, groups_in, ranks_of
from game.rules.events import MustEqual, Skipped
from game.rules.exchange import worth
from game.rules.judge import forbids_finish
from game.rules.moves import Cut, Lay, Move, Run
from game.rules.ranking import weakest_first
from game.rules.view import View

_NEARLY_OUT = 3
_ABOUT_TO_GO_OUT = 2
_HIGH_SHARE, _HIGH_COUNT = 0.2, 8
"""A card is high if no more of the unseen cards than this rank above it."""
_WEAK_SHARE = 0.6
"""A card is weak if more of the unseen cards than this rank above it."""
_FAIR_SHARE, _FEW = 0.15, 12
"""A last card is feared if this share of the unseen would do, and a pair if so few are unseen."""
_CLOSING = ("cut_in", "eight_closes", "master_card", "spade_three")


def reasons(view: View, better: ValuedMove, worse: ValuedMove) -> Iterator[Reason]:
    """Give the claims that set the two moves apart in favour of `better`, the weightiest first."""
    return reasons_between(view, better.cards, worse.cards, gives_up_way_out(better, worse))


def reasons_between(
    view: View, better: Cards, worse: Cards, is_proved: bool = False
) -> Iterator[Reason]:
    """Give `reasons` for moves with no values. `is_proved` says that only `better` is a way out."""
    good, bad = MoveFacts(view, better), MoveFacts(view, worse)
    for reason in _found(good, bad, is_proved):
        yield reason._replace(better=good.move, worse=bad.move)


def promise(view: View, move: Cards) -> Kind:
    """Say what can be promised of a move that is proved to take the best place left."""
    if len(move) == len(view.hand):
        return Kind.GOES_OUT
    return Kind.BEST_PLACE if facts.rival_may_foul(view) else Kind.WAY_OUT


def _found(better: MoveFacts, worse: MoveFacts, is_proved: bool) -> Iterator[Reason]:
    def passed(tests: tuple[_Test, ...]) -> Iterator[Reason]:
        return filter(None, (test.apply(better, worse) for test in tests))

    if better.view.gift:
        yield from passed(_OF_GIFTS)
        return
    yield from passed(_OF_FINISHES)
    if is_proved or (not better.rest and not better.fouls and worse.rest):
        yield Reason(promise(better.view, better.move))
    # Nothing else counts for a move that ends the seat's hand, or spoils it.
    if better.rest and not better.is_doomed and worse.rest:
        yield from passed(_OF_PLAYS if better.order == worse.order else _OF_REVOLUTIONS)


class _Test(NamedTuple):
    """Something that a move may do, which is either good or bad."""

    is_good: bool
    find: Callable[[MoveFacts, MoveFacts], Reason | None]
    """Tests the first move. The second is there only for a test that measures one by the other."""
    matters: Callable[[Reason, MoveFacts, MoveFacts], object] = lambda _reason, _better, _worse: 1
    """Tells, from the better move and the worse, whether the difference is worth a sentence."""

    def apply(self, better: MoveFacts, worse: MoveFacts) -> Reason | None:
        one, other = (better, worse) if self.is_good else (worse, better)
        if (reason := self.find(one, other)) is None or self.find(other, one) is not None:
            return None
        return reason if self.matters(reason, better, worse) else None


def _is_special(m: MoveFacts, card: Card) -> bool:
    """Tell whether a rule makes `card` worth more than its rank."""
    return _closes_as_an_eight(m, card) or _beats_a_joker(m, card) or is_trump(m.rules, card)


def _closes_as_an_eight(m: MoveFacts, card: Card) -> bool:
    return m.rules.eight_closes and card.rank == "8"


def _beats_a_joker(m: MoveFacts, card: Card) -> bool:
    return m.rules.spade_three and card.face == SPADE_THREE and JOKER in ranks_of(m.unseen)


def _is_high(m: MoveFacts, card: Card) -> bool:
    return m.stronger_unseen(card) <= min(_HIGH_SHARE * len(m.unseen), _HIGH_COUNT)


def _held(m: MoveFacts, rank: str) -> Cards:
    return tuple([card for card in m.view.hand if card.rank == rank])


def _shed(m: MoveFacts) -> list[Move]:
    """List the ordinary ranks that the move lays all of, from the weakest."""
    groups, kept = groups_in(weakest_first(m.move, m.order)), ranks_of(m.rest)
    return [g for g in groups if g.rank not in kept and not any(_is_special(m, c) for c in g)]


def _height(m: MoveFacts, cards: Cards) -> int:
    """Place the strongest of `cards` in the ranking."""
    return max((m.order.index(card.rank) for card in cards), default=-1)


# The end of the hand


def _fouls(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    return Reason(Kind.FORBIDDEN_FINISH) if m.fouls else None


def _dead_end(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    return Reason(Kind.DEAD_END, m.rest) if m.is_doomed else None


def _one_play_left(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    return Reason(Kind.ONE_PLAY_LEFT) if m.last_play else None


def _sheds_forbidden(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    cards = tuple([c for c in m.view.hand if forbids_finish(m.rules, m.order, Lay([c]))])
    return Reason(Kind.SHEDS_FORBIDDEN, cards) if cards and set(cards) <= set(m.move) else None


# The rivals


def _lets_out(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    rivals = sorted(m.table.holders_after(m.view.seat), key=m.table.sizes.__getitem__)
    short = (rival for rival in rivals if m.table.sizes[rival] <= _ABOUT_TO_GO_OUT)
    return next((Reason(Kind.LETS_OUT, seat=s) for s in short if m.last_plays_of(s)), None)


def _is_a_real_threat(reason: Reason, _better: MoveFacts, worse: MoveFacts) -> bool:
    """Tell whether the rival has a fair chance of holding cards that it may go out on."""
    rival, unseen = reason.seat, len(worse.unseen)
    has_one = worse.table.sizes[rival] == 1
    is_likely = worse.last_cards_of(rival) >= _FAIR_SHARE * unseen if has_one else unseen <= _FEW
    plays = worse.last_plays_of(rival)
    fouls = (forbids_finish(worse.rules, at.order, play, at.trick.top) for at, play in plays)
    return is_likely and not all(fouls)


def _helps_last_card(m: MoveFacts, other: MoveFacts) -> Reason | None:
    for rival in m.table.holders_after(m.view.seat):
        if m.table.sizes[rival] == 1:
            more, fewer = m.last_cards_of(rival), other.last_cards_of(rival)
            if more >= max(1.5 * fewer, fewer + 2):
                return Reason(Kind.HELPS_LAST_CARD, seat=rival)
    return None


def _leaves_trick(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    owner, sizes = m.view.table.trick.owner, m.table.sizes
    if m.move or owner is None or owner == m.view.seat or not 0 < sizes[owner] <= _NEARLY_OUT:
        return None
    return Reason(Kind.LEAVES_TRICK, seat=owner, number=sizes[owner])


def _skips(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    return next((Reason(Kind.SKIPS, seat=e.seat) for e in m.events if isinstance(e, Skipped)), None)


def _binds(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    bound = (e.seat for e in m.events if isinstance(e, MustEqual) and e.seat != m.view.seat)
    return next((Reason(Kind.BINDS, seat=seat) for seat in bound), None)


# The trick and the lead


def _revolution(m: MoveFacts, kind: Kind, sign: int) -> Reason | None:
    old = facts.lasting_order(m.view)
    moved = [sign * (m.order.index(card.rank) - old.index(card.rank)) > 0 for card in m.rest]
    return Reason(kind) if 2 * sum(moved) > len(moved) else None


def _keeps_lead(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    rule = next((rule for rule in m.invoked if rule in _CLOSING), "")
    return Reason(Kind.KEEPS_LEAD, rule=rule) if m.keeps_lead else None


def _gives_lead(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    leader = m.table.turn
    if m.table.trick.plays or leader is None or leader == m.view.seat:
        return None
    return Reason(Kind.GIVES_LEAD, seat=leader)


def _sets_terms(m: MoveFacts, kind: Kind, rule: str) -> Reason | None:
    """Find a reversal or a suit lock, with the strongest ordinary play that could follow it."""
    if rule not in m.invoked:
        return None
    own = [p for p in m.own_answers if len(p) == len(m.move) and not trumps_in(m.rules, p)]
    return Reason(kind, own[-1] if own else ())


def _hard_to_beat(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    if not m.move or len(m.ways_to_answer) > 2:
        return None
    plays = tuple(dict.fromkeys(play for plays in m.answers.values() for play in plays))
    return Reason(Kind.HARD_TO_BEAT, answers=plays)


def _is_much_harder(reason: Reason, better: MoveFacts, worse: MoveFacts) -> bool:
    if not reason.answers or any(isinstance(play, Run) for play in reason.answers):
        return False
    return not worse.move or len(worse.ways_to_answer) > len(better.ways_to_answer) + 1


def _easier_to_beat(m: MoveFacts, other: MoveFacts) -> Reason | None:
    more, fewer = len(m.ways_to_answer), len(other.ways_to_answer)
    is_easier = m.move and other.move and more >= max(2 * fewer, fewer + 3)
    return Reason(Kind.EASIER_TO_BEAT) if is_easier else None


def _may_win_back(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    return Reason(Kind.MAY_WIN_BACK, m.own_answers[-1]) if m.own_answers else None


def _is_worth_winning_back(reason: Reason, better: MoveFacts, worse: MoveFacts) -> bool:
    both_may_fall = worse.move and worse.answers and better.answers
    return bool(both_may_fall) and _is_high(better, reason.cards[0])


def _invites_cut(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    cuts = (play for plays in m.answers.values() for play in plays if isinstance(play, Cut))
    return next((Reason(Kind.INVITES_CUT, cut) for cut in cuts), None)


def _risks_joker(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    if ranks_of(m.move) != JOKER or not m.rules.spade_three:
        return None
    feared = (faces(play) for plays in m.answers.values() for play in plays)
    return Reason(Kind.RISKS_JOKER) if (SPADE_THREE,) in feared else None


# The cards spent


def _spends(kind: Kind, is_one: Callable[[MoveFacts, Card], bool]) -> _Test:
    """Make the test for spending a card of some kind. Its reason names all those held."""

    def find(m: MoveFacts, _other: MoveFacts) -> Reason | None:
        if not any(is_one(m, card) for card in m.move):
            return None
        return Reason(kind, tuple([card for card in m.view.hand if is_one(m, card)]))

    return _Test(False, find, lambda _reason, better, _worse: not better.spends_trump)


def _spends_high(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    if not m.move or not _is_high(m, best := weakest_first(m.move, m.order)[-1]):
        return None
    return Reason(Kind.SPENDS_HIGH, _held(m, best.rank), number=m.stronger_unseen(best))


def _spends_strongest(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    if (top := _height(m, m.view.hand)) != _height(m, m.move):
        return None
    return Reason(Kind.SPENDS_STRONGEST, _held(m, m.order[top]))


def _spends_much_less(_reason: Reason, better: MoveFacts, worse: MoveFacts) -> bool:
    if better.spends_trump or worse.spends_trump:
        return False
    return _height(better, better.move) < _height(worse, worse.move) - 1


def _spends_all(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    whole = (g for g in groups_in(m.move) if len(g) > 1 and g.rank not in ranks_of(m.rest))
    return next((Reason(Kind.SPENDS_ALL, g) for g in whole if _is_high(m, g[0])), None)


def _cheapest(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    if not m.move or not m.view.table.trick.plays or isinstance(m.move, Cut) or m.spends_trump:
        return None
    plays = (play for play in m.view.legal_moves() if play and not trumps_in(m.rules, play))
    is_least = all(_height(m, m.move) <= _height(m, play) for play in plays)
    return Reason(Kind.CHEAPEST) if is_least else None


def _is_really_cheaper(_reason: Reason, better: MoveFacts, worse: MoveFacts) -> bool:
    if isinstance(worse.move, Cut) or any(_is_special(better, card) for card in better.move):
        return False
    return _height(worse, worse.move) > _height(better, better.move)


def _gives_weakest(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    dearest = max(worth(m.rules, card) for card in m.move)
    is_least = all(dearest <= worth(m.rules, card) for card in m.rest)
    return Reason(Kind.GIVES_WEAKEST) if is_least else None


def _keeps_weaker(m: MoveFacts, other: MoveFacts) -> Reason | None:
    mine, others = Counter(faces(m.move)), Counter(faces(other.move))
    spent, kept = tuple((mine - others).elements()), tuple((others - mine).elements())
    if not spent or not kept or any(_is_special(m, card) for card in kept):
        return None
    is_weaker = _height(m, kept) < min(m.order.index(card.rank) for card in spent) - 1
    return Reason(Kind.KEEPS_WEAKER, spent, kept) if is_weaker else None


# The cards kept


def _breaks_run(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    run = facts.run_broken_by(m.view, m.move)
    return Reason(Kind.BREAKS_RUN, run) if run else None


def _leaves_no_run(reason: Reason, _better: MoveFacts, worse: MoveFacts) -> bool:
    shorter = facts.runs_in(worse.rules, worse.rest)
    return not any(facts.has_all(reason.cards, run) for run in shorter)


def _splits(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    group = facts.split_by(m.view, m.move)
    return Reason(Kind.SPLITS, group) if group else None


def _sheds_weakest(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    weakest = weakest_first(m.view.hand, m.order)[0].rank
    return next((Reason(Kind.SHEDS_WEAKEST, g) for g in _shed(m) if g.rank == weakest), None)


def _sheds_weak(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    weak = (g for g in _shed(m) if m.stronger_unseen(g[0]) > _WEAK_SHARE * len(m.unseen))
    return next((Reason(Kind.SHEDS_WEAK, group) for group in weak), None)


def _sheds_lone(m: MoveFacts, _other: MoveFacts) -> Reason | None:
    lone = (g for g in groups_in(weakest_first(m.move, m.order)) if len(_held(m, g.rank)) == 1)
    return next((Reason(Kind.SHEDS_LONE, card) for card in lone), None)


def _is_a_burden(reason: Reason, better: MoveFacts, _worse: MoveFacts) -> bool:
    return not any(_is_special(better, c) or _is_high(better, c) for c in reason.cards)


def _sheds_more(m: MoveFacts, other: MoveFacts) -> Reason | None:
    return Reason(Kind.SHEDS_MORE, number=len(m.move)) if len(m.move) > len(other.move) else None


_SPENDS_WILD = _spends(Kind.SPENDS_WILD, lambda m, card: bool(facts.wild_cards(m.view, (card,))))
_SPENDS_MASTER = _spends(Kind.SPENDS_MASTER, lambda m, card: card.face == m.rules.master_card)
_SPENDS_SPADE = _spends(Kind.SPENDS_SPADE, _beats_a_joker)
_SPENDS_EIGHT = _spends(Kind.SPENDS_EIGHT, _closes_as_an_eight)
_SPENDS_HIGH = _Test(False, _spends_high, _spends_much_less)
_BREAKS_RUN = _Test(False, _breaks_run, _leaves_no_run)
_SPLITS = _Test(False, _splits, lambda _r, b, _w: not facts.run_broken_by(b.view, b.move))
_LETS_OUT = _Test(False, _lets_out, _is_a_real_threat)
_KEEPS_LEAD = _Test(True, _keeps_lead)
_ONE_PLAY_LEFT = _Test(True, _one_play_left)
_SHEDS_LONE = _Test(True, _sheds_lone, _is_a_burden)
_SHEDS_MORE = _Test(True, _sheds_more, lambda _r, b, w: w.move and not b.spends_trump)
_KEEPS_WEAKER = _Test(False, _keeps_weaker)

_OF_FINISHES = (_Test(False, _fouls), _Test(False, _dead_end, lambda _r, _b, worse: worse.rest))
_OF_REVOLUTIONS = (
    _Test(False, lambda m, _other: _revolution(m, Kind.BAD_REVOLUTION, -1)),
    _Test(True, lambda m, _other: _revolution(m, Kind.GOOD_REVOLUTION, 1)),
    _LETS_OUT,
    _SPENDS_WILD,
    _KEEPS_LEAD,
    _ONE_PLAY_LEFT,
    _BREAKS_RUN,
    _SPLITS,
    _SHEDS_MORE,
)
"""For two moves that leave different rankings, by which no card's strength can be compared."""
_OF_PLAYS = (
    _LETS_OUT,
    _Test(False, _risks_joker),
    _SPENDS_WILD,
    _SPENDS_MASTER,
    _KEEPS_LEAD,
    _Test(False, _helps_last_card, _is_a_real_threat),
    _SPENDS_SPADE,
    _SPENDS_EIGHT,
    _Test(False, _leaves_trick),
    _ONE_PLAY_LEFT,
    _Test(True, _sheds_forbidden, lambda _r, better, _w: len(groups_in(better.rest)) <= 2),
    _SPENDS_HIGH,
    _BREAKS_RUN,
    _SPLITS,
    _Test(False, _spends_strongest, _spends_much_less),
    _Test(False, _spends_all, lambda r, better, _w: r.cards[0].rank in ranks_of(better.move)),
    _Test(True, _sheds_weakest, _is_a_burden),
    _Test(True, _skips),
    _Test(True, _binds),
    _Test(True, lambda m, _o: _sets_terms(m, Kind.LOCKS, "suit_lock"), lambda r, _b, _w: r.cards),
    _Test(True, lambda m, _o: _sets_terms(m, Kind.FLIPS, "jack_reverses"), lambda r, *_: r.cards),
    # Three cards of a rank are seldom in one hand.
    _Test(False, _invites_cut, lambda reason, _b, worse: worse.move and len(reason.cards) < 3),
    _Test(True, _sheds_weak),
    _Test(True, _hard_to_beat, _is_much_harder),
    _Test(True, _cheapest, _is_really_cheaper),
    _Test(True, _may_win_back, _is_worth_winning_back),
    _SHEDS_MORE,
    _KEEPS_WEAKER,
    _SHEDS_LONE,
    _Test(False, _easier_to_beat),
    _Test(False, _gives_lead),
)
_OF_GIFTS = (
    _SPENDS_WILD,
    _SPENDS_MASTER,
    _SPENDS_SPADE,
    _SPENDS_EIGHT,
    _SPENDS_HIGH,
    _BREAKS_RUN,
    _SPLITS,
    _Test(True, _gives_weakest, _is_a_burden),
    _KEEPS_WEAKER,
    _SHEDS_LONE,
)
