"""Compiled dealing and exchanging, on compact positions."""

from typing import Any

import numpy as np

from game.bots.expert import position as at
from game.bots.expert.gifts import give, receive
from game.bots.expert.position import BLOCK, JOKER, LEFT, RANKS, SEATS, SIZE
from tools.train.compiled import compiled

Array = Any
_JOKERS = at.TURN
"""A row of rules is `rule_fields`, and here the number of jokers."""


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def deal(p: Array, rules: Array, titled: bool) -> None:
    """Deal, and make the forced gifts."""
    p[: at.TURN] = rules[: at.TURN]
    players = p[at.PLAYERS]
    places = np.random.permutation(players)
    first = np.random.randint(players)
    leader = first if np.random.random() < 0.8 else np.random.randint(players)
    if titled:
        leader = places[players - 1] if np.random.random() < 0.9 else places[0]
    at.clear(p, leader)
    cards = np.arange(4 * p[at.LOW], 4 * JOKER + rules[_JOKERS]) // 4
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
