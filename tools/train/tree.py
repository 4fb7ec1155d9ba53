"""Walks the compact position's moves against the engine's. It needs no numba, for the tests."""

import random
from collections.abc import Iterator

from game.bots.expert import position as at
from game.bots.expert.moves import MOST_MOVES, legal_moves, may_cut
from game.bots.expert.position import BLOCK, HAND, SEATS
from game.bots.expert.translate import bits_of, move_cards, move_number, order_of, position_of
from game.rules.hand import Hand
from game.rules.options import Rules
from game.rules.shapes import likeness
from game.rules.trick import SeatMove
from tools.random_play import random_hand


def walk(rules: Rules, seed: int) -> Iterator[tuple[Hand, list[int], dict[int, list[int]]]]:
    """Play a random hand, trying every move and cut at each turn. Exits at a difference.

    Yields each position, in both forms, with what each move leads to.
    """
    for hand in random_hand(rules, seed):
        if hand.gift or (turn := hand.turn) is None:
            continue
        p, view, shapes = _with_every_hand(hand, turn), hand.view(turn), rules.shapes
        found = [0] * MOST_MOVES
        del found[legal_moves(p, p[SEATS + turn * BLOCK + HAND], found) :]
        ours = sorted(
            (likeness(shapes, c := move_cards(rules, p, m)), c and c.shows) for m in found
        )
        theirs = sorted((likeness(shapes, c), c and c.shows) for c in view.legal_moves())
        if len(found) < MOST_MOVES - 1:
            _expect(theirs, ours, "moves", hand)
        moves = [SeatMove(turn, cards) for cards in view.legal_moves()]
        if len(moves) > 60:
            moves = random.Random(seed).sample(moves, 60)
        for seat in range(rules.players):
            cut = hand.view(seat).cut()
            _expect(bool(cut), may_cut(p, seat, p[SEATS + seat * BLOCK + HAND]), "cuts", hand)
            moves += [SeatMove(seat, cut)] if cut else []
        afters = {}
        for seat, cards in moves:
            at.play(after := p.copy(), number := move_number(order_of(rules, p), cards, seat))
            _compare(hand.apply(cards)[0], after)
            afters[number] = after
        yield hand, p, afters


def _with_every_hand(hand: Hand, seat: int) -> list[int]:
    p = position_of(hand.view(seat))
    for other, cards in enumerate(hand.hands):
        held = cards if hand.table.sizes[other] else ()
        p[SEATS + other * BLOCK + HAND] = bits_of(order_of(hand.deal.rules, p), held)
    return p


def _compare(hand: Hand, p: list[int]) -> None:
    table, trick, players = hand.table, hand.table.trick, hand.deal.rules.players
    _expect(list(table.sizes), p[SEATS + at.SIZE :: BLOCK], "sizes", hand)
    places = {seat: players - 1 - number for number, seat in enumerate(table.fouled)}
    places |= {seat: place for place, seat in enumerate(table.finished)}
    known = [places.get(seat, at.NOBODY) for seat in range(players)]
    _expect(known, p[SEATS + at.PLACE :: BLOCK], "places", hand)
    _expect(at.NOBODY if hand.turn is None else hand.turn, p[at.TURN], "turns", hand)
    if hand.turn is None:
        return
    waiting, locked = (sum(1 << seat for seat in seats) for seats in (trick.waiting, trick.locked))
    real = waiting, locked, trick.bound, trick.flipped, len({*trick.suits}), table.revolted
    fields = (at.WAITING, at.LOCKED, at.BOUND, at.FLIPPED, at.LOCK, at.REVERSED)
    simulated = tuple(p[f].bit_count() if f == at.LOCK else p[f] for f in fields)
    _expect(real, simulated, "tricks", hand)


def _expect(real: object, simulated: object, what: str, hand: Hand) -> None:
    if real != simulated:
        raise SystemExit(f"The simulator's {what} differ: {simulated} for {real} in {hand}")
