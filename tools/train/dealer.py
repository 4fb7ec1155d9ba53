"""Compiled dealing, exchanging and a rule-of-thumb player, on compact positions."""

from typing import Any

import numpy as np

from game.bots.expert import position as at
from game.bots.expert.gifts import give, receive
from game.bots.expert.position import BLOCK, HIGH, JOKER, LEFT, PASS, RANKS, SEATS, SIZE
from tools.train.compiled import compiled

Array = Any


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def deal(p: Array, rules: Array, titled: bool) -> None:
    """Deal, and make the forced gifts. `rules` is `rule_fields`, then the number of jokers."""
    p[: at.TURN] = rules[: at.TURN]
    players = p[at.PLAYERS]
    places = np.random.permutation(players)
    first = np.random.randint(players)
    leader = first if np.random.random() < 0.8 else np.random.randint(players)
    if titled:
        leader = places[players - 1] if np.random.random() < 0.9 else places[0]
    at.clear(p, leader)
    cards = np.arange(4 * p[at.LOW], 4 * JOKER + rules[at.TURN]) // 4
    np.random.shuffle(cards)
    for number in range(len(cards)):
        block = SEATS + (first + number) % players * BLOCK
        p[block + cards[number]] += 1
        p[block + SIZE] += 1
        p[LEFT + cards[number]] += 1
    for place in range(0 if not titled else 2 if players > 3 else 1):
        high, low, count = places[place], places[players - 1 - place], 2 - place
        p[SEATS + high * BLOCK + at.TITLE], p[SEATS + high * BLOCK + at.PARTNER] = count, low
        p[SEATS + low * BLOCK + at.TITLE], p[SEATS + low * BLOCK + at.PARTNER] = -count, high
        held = np.repeat(np.arange(RANKS), p[SEATS + low * BLOCK : SEATS + low * BLOCK + RANKS])
        hand_over(p, low, RANKS * held[-1] + held[-count])


@compiled
def hand_over(p: Array, seat: int, gift: int) -> None:
    block = SEATS + seat * BLOCK
    count = abs(p[block + at.TITLE])
    give(p, seat, count, gift)
    receive(p, p[block + at.PARTNER], gift % RANKS)
    if count == 2:
        receive(p, p[block + at.PARTNER], gift // RANKS)


@compiled
def giver(p: Array) -> int:
    """Find a seat that still has cards to return, or NOBODY."""
    for seat in range(p[at.PLAYERS]):
        block = SEATS + seat * BLOCK
        if p[block + at.TITLE] > 0 and p[block : block + RANKS].sum() > p[block + SIZE]:
            return seat
    return at.NOBODY


@compiled
def thumb_gift(p: Array, seat: int, gifts: Array, found: int) -> int:
    """Give low cards, and rather not part of a group."""
    block, best, least = SEATS + seat * BLOCK, 0, 999
    for gift in gifts[:found]:
        lower, higher = gift % RANKS, gift // RANKS
        given = p[block + at.TITLE] if lower == higher else 1
        cost = lower + higher + 7 * (int(p[block + lower] > given) + int(p[block + higher] > given))
        if cost < least:
            best, least = gift, cost
    return best


@compiled
def thumb_move(p: Array, moves: Array, found: int, style: int) -> int:
    """Shed low groups whole, and keep the jokers for the end. `style` varies how boldly."""
    block = SEATS + p[at.TURN] * BLOCK
    high, patience = HIGH - 1 - style % 3, style // 3 % 3
    low_groups = int((p[block : block + HIGH - 1] > 0).sum())
    whole, split, joker, strongest = PASS, PASS, PASS, PASS
    for index in range(found - 1, -1, -1):
        move = moves[index]
        rank, count = move >> 2, (move & 3) + 1
        if move == PASS:
            continue
        if rank == JOKER:
            joker = move
        elif count == p[block + rank]:
            whole = move
        elif rank >= high or p[block + SIZE] <= 3 + patience:
            split = move
        if strongest == PASS and count == p[block + rank]:
            strongest = move
    closing = (p[block : block + HIGH] > 0).sum() <= 1
    if p[at.NO_TOP_FINISH] and closing and strongest != PASS and strongest >> 2 >= HIGH:
        return int(strongest)
    if not p[at.COUNT]:
        return int(strongest if low_groups <= 1 or whole == PASS else whole)
    if whole != PASS or split != PASS:
        return int(whole if whole != PASS else split)
    pressed = low_groups <= 1 + patience or p[SEATS + p[at.OWNER] * BLOCK + SIZE] <= 2
    return int(joker if pressed else PASS)
