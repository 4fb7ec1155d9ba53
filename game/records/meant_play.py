"""Finds the play that a written move means, among the cards that its seat holds.

People leave out suits, list a run's cards in any order, and do not always say that a play is a
run or a cut. The likeliest kind of play that is legal is taken. Two of one kind are an error.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product

from game.records.errors import Cause, FormatError
from game.records.move_marks import Marks
from game.records.spelling import resolve, shown
from game.rules.cards import JOKER, SUITS, Cards, as_play, ranks_of, without
from game.rules.errors import IllegalMoveError, Objection
from game.rules.play import Cut, Play, Run
from game.rules.ranking import ranking
from game.rules.shapes import SHORTEST_RUN, likeness, run_of
from game.rules.view import View

_MOST_RANKS = 3
"""A group holds its own rank, wild twos and jokers at most."""


def cut_written(view: View, written: Cards) -> Cut | None:
    """Give this seat's cut, if those are its cards."""
    cut = view.cut()
    return cut if cut and len(written) == len(cut) and resolve(written, cut) else None


def meant_play(view: View, text: str, marks: Marks, written: Cards, stood_for: Cards) -> Play:
    """`written` is in the order of the file. Raises IllegalMoveError or FormatError."""
    cut = cut_written(view, written) if written else view.cut() if marks.says_cut else None
    if cut and (marks.says_cut or marks.exclaims or view.turn != view.seat):
        return cut
    if (held := resolve(written, view.hand)) is None:
        raise IllegalMoveError(Objection.NOT_HELD)
    if marks.says_cut:
        raise IllegalMoveError(Objection.CANNOT_CUT)
    kinds = _kinds(view, marks, written, held)
    kinds.append([cut] if cut else [])
    fitting = [[play for play in plays if _stands_for(play, stood_for)] for plays in kinds]
    for plays in fitting:
        legal = [play for play in plays if not view.objection(play)]
        distinct = {likeness(view.rules.shapes, play): play for play in reversed(legal)}
        if len(distinct) > 1:
            *_, other, one = distinct.values()
            raise FormatError(Cause.TWO_READINGS, text=text, one=shown(one), other=shown(other))
        if legal:
            return legal[0]
    if any(not view.objection(play) for plays in kinds for play in plays):
        raise FormatError(Cause.WRONG_STAND_IN, move=text)
    raise IllegalMoveError(_objection(view, marks, [play for some in kinds for play in some], held))


def _kinds(view: View, marks: Marks, written: Cards, held: Cards) -> list[list[Play]]:
    """List the plays that the cards could be, by kind, the likeliest kind first."""
    groups = [] if marks.says_run else [[*_groups(written, view.hand)] or [as_play(held)]]
    if view.gift or not view.rules.shapes.runs:
        return groups
    ranks, placed, others = ranking(view.rules), list[Play](), list[Play]()
    if marks.hyphenated or marks.says_run:
        written = _between(written, ranks)
    for cards in _in_one_suit(written, view.hand):
        if run := run_of(cards, ranks) or run_of(cards[::-1], ranks):
            placed.append(run)
        # Between hyphens, a joker is in its place.
        if not (marks.hyphenated and JOKER in ranks_of(cards)):
            others += _rearranged(cards, ranks)
    return [placed, others, *groups] if marks.hyphenated else [*groups, placed, others]


def _groups(written: Cards, hand: Cards) -> Iterator[Play]:
    """Give each way to find cards for the ranks that have no suit."""
    named = tuple(card for card in written if len(card) == 2)
    wanted = Counter(card for card in written if len(card) == 1)
    if len(wanted) <= _MOST_RANKS:
        left = without(hand, named)
        ways = (combinations([c for c in left if c[0] == rank], n) for rank, n in wanted.items())
        yield from (as_play(sum(way, named)) for way in product(*ways))


def _between(written: Cards, ranks: str) -> Cards:
    """Fill in a run that is given by its two ends."""
    if len(written) != 2 or JOKER in ranks_of(written):
        return written
    low, high = sorted(written, key=lambda card: ranks.find(card[0]))
    return low, *ranks[ranks.find(low[0]) + 1 : ranks.find(high[0])], high


def _in_one_suit(written: Cards, hand: Cards) -> Iterator[Cards]:
    """Give the cards in their order, for each suit in which all of them are held."""
    jokers = [card for card in hand if card[0] == JOKER and card not in written]
    for suit in SUITS:
        spare = iter(jokers)
        cards = tuple(next(spare, c) if c == JOKER else (c + suit)[:2] for c in written)
        if all(card in hand and (card[0] == JOKER or card[1] == suit) for card in cards):
            yield cards


def _rearranged(cards: Cards, ranks: str) -> Iterator[Run]:
    jokers = tuple(card for card in cards if card[0] == JOKER)
    real = sorted(without(cards, jokers), key=lambda card: ranks.index(card[0]))
    for places in combinations(range(len(cards)), len(jokers)):
        row = real.copy()
        for place, joker in zip(places, jokers, strict=True):
            row.insert(place, joker)
        if run := run_of(tuple(row), ranks):
            yield run


def _stands_for(play: Play, stood_for: Cards) -> bool:
    if not stood_for:
        return True
    suit = play.suit if isinstance(play, Run) else None
    ranks = (
        [rank for card, rank in zip(play, play.shows, strict=True) if card[0] != rank]
        if play
        else []
    )
    in_suit = suit is None or all(card[1:] in ("", suit) for card in stood_for)
    return in_suit and set(ranks_of(stood_for)) <= set(ranks)


def _objection(view: View, marks: Marks, plays: list[Play], held: Cards) -> Objection:
    """Say what is wrong with the likeliest play that has a shape at all."""
    for objection in filter(None, map(view.objection, plays)):
        if objection is not Objection.MIXED_RANKS:
            return objection
    tries_a_run = view.rules.shapes.runs and (len(held) >= SHORTEST_RUN or marks.hyphenated)
    return Objection.NOT_A_RUN if tries_a_run or marks.says_run else Objection.MIXED_RANKS
