"""Holds the compiled simulator and features against the real engine, before any training."""

import random

import numpy as np

from game.bots.expert import features, layout
from game.bots.expert import position as at
from game.bots.expert.translate import gift_number, move_number, position_of, strength
from game.rules.cards import Cards, in_order
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.ranking import ranking
from tools.random_play import random_rules
from tools.train import dealer
from tools.train.compiled import compiled
from tools.train.selfplay import mix_array
from tools.train.tables import Array


@compiled
def _moves(p: Array, out: Array) -> int:
    return at.legal_moves(p, at.SEATS + p[at.TURN] * at.BLOCK, out)


@compiled
def _play(p: Array, move: int) -> None:
    at.play(p, move)


@compiled
def _encode(p: Array, seat: int, out: Array) -> None:
    features.encode(p, seat, out)


def verify(hands: int = 300) -> int:
    """Play random hands on both, and count the positions compared. Exits at a difference."""
    rng, compared = random.Random(1), 0
    moves, p = np.zeros(at.MOST_MOVES, np.int64), np.zeros(at.LENGTH, np.int64)
    for number in range(hands):
        rules = random_rules(rng)
        dealer.deal(p, mix_array([rules])[0], number % 2 == 0)
        hand = _exchanged(p, _real_hand(p, rules), rng)
        while (seat := hand.turn) is not None:
            view, order = hand.view(seat), hand.table.order
            legal = view.legal_moves()
            _expect(seat, p[at.TURN], "turn", hand)
            _expect(
                [move_number(order, m) for m in legal],
                list(moves[: _moves(p, moves)]),
                "moves",
                hand,
            )
            # The view hides the other hands, so equal features also show that none is read.
            seen, simulated = [0] * layout.COUNT, np.zeros(layout.COUNT, np.uint8)
            features.encode(position_of(view), seat, seen)
            _encode(p, seat, simulated)
            _expect(seen, list(simulated), "features", hand)
            move = rng.choices(legal, [1 + len(m) ** 3 for m in legal])[0]
            _play(p, move_number(order, move))
            hand, compared = hand.apply(move)[0], compared + 1
        places = [p[at.SEATS + seat * at.BLOCK + at.PLACE] for seat in hand.table.finished]
        _expect(list(range(rules.players)), places, "places", hand)
    return compared


def _expect(real: object, simulated: object, what: str, hand: Hand) -> None:
    if real != simulated:
        raise SystemExit(f"The simulator's {what} differ: {simulated} for {real} in {hand}")


def _real_hand(p: Array, rules: Rules) -> Hand:
    """Give the simulator's deal real cards, undoing its forced gifts."""
    blocks = [at.SEATS + seat * at.BLOCK for seat in range(rules.players)]
    counts = [list(p[block : block + at.RANKS]) for block in blocks]
    for seat, block in enumerate(blocks):
        for rank in p[block + at.GAVE : block + at.GAVE + max(-p[block + at.TITLE], 0)]:
            counts[seat][rank] += 1
            counts[p[block + at.PARTNER]][rank] -= 1
    hands: list[Cards] = [() for _ in blocks]
    for card in pack(rules):
        rank = strength(ranking(rules), card)
        seat = next(seat for seat, held in enumerate(counts) if held[rank])
        counts[seat][rank] -= 1
        hands[seat] += (card,)
    standing = sorted(range(rules.players), key=lambda seat: -p[blocks[seat] + at.TITLE])
    titled = any(p[block + at.TITLE] for block in blocks)
    titles = tuple(standing.index(seat) for seat in range(rules.players)) if titled else None
    return Hand.start(Deal(rules, tuple(map(in_order, hands)), int(p[at.TURN]), titles))


def _exchanged(p: Array, hand: Hand, rng: random.Random) -> Hand:
    rules = hand.deal.rules
    while gift := hand.gift:
        cards: Cards = gift.default(rules, hand.hands[gift.seat])
        if not gift.forced:
            cards = tuple(rng.sample(hand.hands[gift.seat], gift.count))
            dealer.hand_over(p, gift.seat, gift_number(ranking(rules), cards))
        hand, _ = hand.apply(cards)
    return hand
