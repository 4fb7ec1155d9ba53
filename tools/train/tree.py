"""Walks the compact position's moves against the engine's. It needs no numba, for the tests."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from game.bots.expert import position as at
from game.bots.expert.moves import MOST_MOVES, cuts, legal_moves
from game.bots.expert.position import BLOCK, SEATS
from game.bots.expert.translate import (
    bits_of,
    hold,
    move_cards,
    move_number,
    order_of,
    position_of,
    strength,
)
from game.rules.hand import Hand
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.shapes import likeness
from game.rules.trick import SeatMove
from game.rules.view import View
from tools.random_play import random_hand


def walk(rules: Rules, seed: int) -> Iterator[tuple[Hand, list[int], dict[int, list[int]]]]:
    """Play a random hand, trying every move and cut at each turn. Exits at a difference.

    Yields each position, in both forms, with what each move leads to. The long hands of the
    largest tables stop at every third turn, and the replay up to it checks the other two.
    """
    for hand in islice(random_hand(rules, seed), 0, None, 3 if rules.players > 8 else 1):
        if hand.gift or (turn := hand.turn) is None:
            continue
        p, view, found = _with_every_hand(hand, turn), hand.view(turn), [0] * MOST_MOVES
        count = legal_moves(p, *at.held(p, turn), found)
        if count < MOST_MOVES - 1:
            _same_moves(view, p, view.legal_moves(), found[:count])
        moves = [SeatMove(turn, cards) for cards in view.legal_moves()]
        if len(moves) > 60:
            moves = random.Random(seed).sample(moves, 60)
        for seat in range(rules.players):
            real, count = hand.view(seat).cuts(), cuts(p, seat, *at.held(p, seat), found, 0)
            _same_moves(hand.view(seat), p, real, found[:count])
            moves += [SeatMove(seat, cut) for cut in real]
        afters = {}
        for seat, cards in moves:
            at.play(after := p.copy(), number := move_number(order_of(rules, p), cards, seat))
            _compare(hand.apply(cards)[0], after)
            afters[number] = after
        yield hand, p, afters


def _same_moves(view: View, p: list[int], real: tuple[Move, ...], simulated: list[int]) -> None:
    # The engine tells an opening card from its rank all hand long, though only one play needs to.
    shapes = view.rules.shapes if view.table.trick.due else _without_opening(view.rules).shapes

    def kinds(moves: Iterable[Move]) -> set[object]:
        return {(likeness(shapes, move), move and move.shows) for move in moves}

    read = [move_cards(view, p, move) for move in simulated]
    _expect((kinds(real), len(kinds(real))), (kinds(read), len(read)), "moves", view)


@cache
def _without_opening(rules: Rules) -> Rules:
    return rules.with_changes({"opening": "free"})


def _with_every_hand(hand: Hand, seat: int) -> list[int]:
    p = position_of(hand.view(seat))
    for other, cards in enumerate(hand.hands):
        held = cards if hand.table.sizes[other] else ()
        hold(p, other, bits_of(order_of(hand.deal.rules, p), held))
    return p


def _compare(hand: Hand, p: list[int]) -> None:
    table, trick, players = hand.table, hand.table.trick, hand.deal.rules.players
    _expect(list(table.sizes), p[SEATS + at.SIZE :: BLOCK], "sizes", hand)
    places = {seat: players - 1 - number for number, seat in enumerate(table.fouled)}
    places |= {seat: place for place, seat in enumerate(table.finished)}
    known = [places.get(seat, at.NOBODY) for seat in range(players)]
    _expect(known, p[SEATS + at.PLACE :: BLOCK], "places", hand)
    order = order_of(hand.deal.rules, p)
    for seat in filter(table.sizes.__getitem__, range(players)):
        _expect(bits_of(order, hand.hands[seat]), at.held(p, seat), "hands", hand)
    _expect(at.NOBODY if hand.turn is None else hand.turn, p[at.TURN], "turns", hand)
    if hand.turn is None:
        return
    waiting, locked = (sum(1 << seat for seat in seats) for seats in (trick.waiting, trick.locked))
    real = waiting, locked, trick.bound, trick.flipped, len({*trick.suits}), table.revolted
    fields = (at.WAITING, at.LOCKED, at.BOUND, at.FLIPPED, at.LOCK, at.REVERSED)
    simulated = tuple((p[f] & 15).bit_count() if f == at.LOCK else p[f] for f in fields)
    _expect(real, simulated, "tricks", hand)
    if trick.plays:
        weakest = min(strength(order, rank) for rank in trick.top.shows)
        _expect(weakest, p[at.TOP], "ranks on top", hand)


def _expect(real: object, simulated: object, what: str, hand: Hand | View) -> None:
    if real != simulated:
        raise SystemExit(f"The simulator's {what} differ: {simulated} for {real} in {hand}")
