"""Compiled dealing and exchanging, on compact positions."""

from typing import Any

import numpy as np

from game.bots.expert import position as at
from game.bots.expert.bits import JOKERS, RANKS, of_rank
from game.bots.expert.gifts import give, receive
from game.bots.expert.position import BLOCK, HAND, SEATS, SIZE
from game.bots.expert.translate import rule_fields
from game.rules.options import Rules
from tools.train.compiled import compiled, compiled_leaf

Array = Any
_EXCHANGE, _BY_TITLE, _FIRST_LEADS = range(at.TURN, at.TURN + 3)
_EXCHANGES = ("none", "worst", "choice")


def rule_rows(mix: list[Rules]) -> Array:
    """Give `rule_fields` for each set of rules, and then those that act between hands."""

    def between_hands(rules: Rules) -> tuple[int, ...]:
        exchange = _EXCHANGES.index(rules.exchange)
        return exchange, rules.seating == "by_title", rules.later_leads == "first"

    return np.array([[*rule_fields(rules), *between_hands(rules)] for rules in mix])


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def deal(p: Array, rules: Array, titled: bool) -> None:
    """Deal, and make the forced gifts. One hand in five has other leads or gifts than its rules."""
    for field in range(at.TURN):
        p[field] = rules[field]
    players, strict = p[at.PLAYERS], np.random.random() < 0.8
    places, first = _shuffled(players), np.random.randint(players)
    leader = first if strict else np.random.randint(players)
    if titled:
        leader = places[0] if strict and rules[_FIRST_LEADS] else places[players - 1]
    at.clear(p, leader)
    for bit in _shuffled(4 * RANKS):
        if p[at.LEFT] >> bit & 1:
            p[SEATS + first * BLOCK + HAND] |= 1 << bit
            p[SEATS + first * BLOCK + SIZE] += 1
            first = (first + 1) % players
    if not titled:
        return
    if p[at.BANKRUPTCY]:
        p[at.AT_RISK] = places[0]
    for place in range(players if strict and rules[_BY_TITLE] else 0):
        p[SEATS + places[place] * BLOCK + at.NEXT] = places[(place + 1) % players]
    for place in range(0 if not rules[_EXCHANGE] else 2 if players > 3 else 1):
        high, low, count = places[place], places[players - 1 - place], 2 - place
        p[SEATS + high * BLOCK + at.TITLE], p[SEATS + high * BLOCK + at.PARTNER] = count, low
        p[SEATS + low * BLOCK + at.TITLE], p[SEATS + low * BLOCK + at.PARTNER] = -count, high
        hand_over(p, low, _owed(p, low, count, True))
        if strict and rules[_EXCHANGE] == 1:
            hand_over(p, high, _owed(p, high, count, False))


@compiled
def _shuffled(count: int) -> Array:
    numbers = np.zeros(count, np.int64)
    for number in range(count):
        other = np.random.randint(number + 1)
        numbers[number] = numbers[other]
        numbers[other] = number
    return numbers


@compiled_leaf
def _owed(p: Array, seat: int, count: int, highest: bool) -> int:
    """Take the highest cards, or the lowest, as the exchange ranks them."""
    hand, owed, prized = p[SEATS + seat * BLOCK + HAND], 0, JOKERS | p[at.MASTER] | p[at.TWOS]
    for step in range(RANKS + 3):
        tier = RANKS + 2 - step if highest else step
        cards = of_rank(min(tier, RANKS)) & ~prized
        if tier >= RANKS:
            cards = (p[at.TWOS] & ~p[at.MASTER], p[at.MASTER], JOKERS)[tier - RANKS]
        cards &= hand
        while cards and owed.bit_count() < count:
            owed |= cards & -cards
            cards &= cards - 1
    return owed


@compiled_leaf
def hand_over(p: Array, seat: int, cards: int) -> None:
    give(p, seat, cards)
    receive(p, p[SEATS + seat * BLOCK + at.PARTNER], cards)


@compiled_leaf
def giver(p: Array) -> int:
    """Find a seat that still has cards to return, or NOBODY."""
    for seat in range(p[at.PLAYERS]):
        block = SEATS + seat * BLOCK
        if p[block + at.TITLE] > 0 and p[block + HAND].bit_count() > p[block + SIZE]:
            return seat
    return at.NOBODY
