"""Many tables of self-play at once: list every seat's choices, then take the network's pick.

A value is the share of its remaining rivals that a seat will beat, so one scale fits all tables.
"""

from typing import Any, NamedTuple

import numpy as np

from game.bots.expert import features, layout
from game.bots.expert import position as at
from game.bots.expert.gifts import gift_choices, give
from game.bots.expert.position import BLOCK, MOST_MOVES, SEATS
from tools.train.compiled import compiled, compiled_leaf
from tools.train.dealer import deal, giver, hand_over
from tools.train.thumb import STYLES, thumb_gift, thumb_move

Array = Any
THUMB = -1
"""In `player`: this seat plays by rule of thumb. Other seats hold the number of their network."""
_LONGEST_HAND = 96
_GIVING, _OPENING, PLAYING = range(3)


class Tables(NamedTuple):
    position: Array
    stage: Array
    player: Array
    style: Array
    first_row: Array
    """Table t's choices are the rows from `first_row[t]` to `first_row[t + 1]` of `Choices`."""
    steps: Array
    seen: Array
    """For each table, seat and step: the features after its move."""
    figures: Array
    """Likewise: the points expected of the best move and of the chosen one, the floor, the span."""


class Choices(NamedTuple):
    move: Array
    seat: Array
    network: Array
    floor: Array
    span: Array
    """A choice is worth `floor + span * value` points. The span is 0 once the place is known."""
    features: Array


class Lessons(NamedTuple):
    """A ring of positions with the values that they turned out to have."""

    features: Array
    target: Array
    counts: Array
    """Lessons written; hands finished; and the points, their squares and hands of network 1."""


def new_tables(count: int) -> tuple[Tables, Choices]:
    def ints(*shape: int) -> Array:
        return np.zeros(shape, np.int64)

    tables = Tables(
        position=ints(count, at.LENGTH),
        stage=ints(count),
        player=ints(count, 6),
        style=ints(count),
        first_row=ints(count + 1),
        steps=ints(count, 6),
        seen=np.zeros((count, 6, _LONGEST_HAND, layout.COUNT), np.uint8),
        figures=np.zeros((count, 6, _LONGEST_HAND, 4), np.float32),
    )
    tables.position[:, at.TURN] = at.NOBODY
    rows = count * 32
    digits = np.zeros((rows, layout.COUNT), np.uint8)
    return tables, Choices(ints(rows), ints(rows), ints(rows), ints(rows), ints(rows), digits)


def new_lessons(size: int) -> Lessons:
    return Lessons(
        np.zeros((size, layout.COUNT), np.uint8),
        np.zeros(size, np.float32),
        np.zeros(5, np.int64),
    )


@compiled_leaf
def _offer(p: Array, seat: int, move: int, network: int, choices: Choices, row: int) -> None:
    choices.move[row], choices.seat[row], choices.network[row] = move, seat, network
    place = p[SEATS + seat * BLOCK + at.PLACE]
    choices.features[row] = 0
    if place != at.NOBODY:
        choices.floor[row], choices.span[row] = p[at.PLAYERS] - place, 0
    else:
        choices.floor[row] = 1 + p[at.FOULED]
        choices.span[row] = p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 1
        features.encode(p, seat, choices.features[row])


@compiled
def list_choices(tables: Tables, choices: Choices, learn_gifts: Array, forced: float) -> int:
    """Play on until a network must choose at each table, and count the rows written.

    Of the moves that leave no choice, only the share `forced` of network 0's is valued.
    """
    row, moves, after = 0, np.zeros(MOST_MOVES, np.int64), np.zeros(at.LENGTH, np.int64)
    for t in range(len(tables.stage)):
        p, player = tables.position[t], tables.player[t]
        tables.first_row[t] = row
        while p[at.TURN] != at.NOBODY and row == tables.first_row[t]:
            if tables.stage[t] == _GIVING:
                seat = giver(p)
                if seat == at.NOBODY:
                    tables.stage[t] = _OPENING
                    continue
                count = p[SEATS + seat * BLOCK + at.TITLE]
                found = gift_choices(p, seat, count, moves)
                if player[seat] == THUMB or not learn_gifts[player[seat]]:
                    hand_over(p, seat, thumb_gift(p, seat, moves, found))
                    continue
                for gift in moves[:found]:
                    copy(p, after)
                    give(after, seat, count, gift)
                    _offer(after, seat, gift, player[seat], choices, row)
                    row += 1
            elif tables.stage[t] == _OPENING:
                # No choice here: the coach needs to know what a hand is worth before any move.
                for seat in range(p[at.PLAYERS]):
                    if player[seat] != THUMB:
                        _offer(p, seat, at.PASS, player[seat], choices, row)
                        row += 1
            else:
                seat = p[at.TURN]
                found = at.legal_moves(p, SEATS + seat * BLOCK, moves)
                if player[seat] == THUMB:
                    at.play(p, thumb_move(p, moves, found, tables.style[t]))
                    continue
                if found == 1 and (player[seat] or np.random.random() >= forced):
                    at.play(p, moves[0])
                    continue
                for move in moves[:found]:
                    copy(p, after)
                    at.play(after, move)
                    _offer(after, seat, move, player[seat], choices, row)
                    row += 1
    tables.first_row[-1] = row
    return row


@compiled_leaf
def copy(source: Array, target: Array) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@compiled
def take_choices(
    tables: Tables, choices: Choices, values: Array, explore: Array, waver: Array, pupil: int
) -> None:
    """Take the best choice, each blurred by about `waver` points, or by chance `explore` any.

    Those two are by network. The moves of the network `pupil` are noted, to become lessons.
    """
    for t in range(len(tables.stage)):
        start, end = tables.first_row[t], tables.first_row[t + 1]
        if tables.stage[t] == _OPENING:
            for row in range(start, end):
                if choices.network[row] == pupil:
                    _note(tables, t, choices, values, row, row)
            tables.stage[t] = PLAYING
        elif end > start:
            best, row, appeal = start, start, -np.inf
            network = choices.network[start]
            for other in range(start, end):
                points = _points(choices, values, other)
                if points > _points(choices, values, best):
                    best = other
                if waver[network]:
                    points += np.random.gumbel(0, waver[network])
                if points > appeal:
                    row, appeal = other, points
            if np.random.random() < explore[network]:
                row = np.random.randint(start, end)
            if tables.stage[t] == _GIVING:
                hand_over(tables.position[t], choices.seat[row], choices.move[row])
            else:
                if network == pupil:
                    _note(tables, t, choices, values, best, row)
                at.play(tables.position[t], choices.move[row])


@compiled_leaf
def _points(choices: Choices, values: Array, row: int) -> float:
    return float(choices.floor[row] + choices.span[row] * values[row])


@compiled_leaf
def _note(tables: Tables, t: int, choices: Choices, values: Array, best: int, row: int) -> None:
    seat = choices.seat[row]
    step = min(tables.steps[t, seat], _LONGEST_HAND - 1)
    tables.steps[t, seat] = step + 1
    copy(choices.features[row], tables.seen[t, seat, step])
    figures = tables.figures[t, seat, step]
    figures[0], figures[1] = _points(choices, values, best), _points(choices, values, row)
    figures[2], figures[3] = choices.floor[row], choices.span[row]


@compiled_leaf
def teach(lessons: Lessons, seen: Array, value: float) -> None:
    slot = lessons.counts[0] % len(lessons.target)
    copy(seen, lessons.features[slot])
    lessons.target[slot] = value
    lessons.counts[0] += 1


@compiled
def learn_and_deal(
    tables: Tables, lessons: Lessons, mix: Array, seating: Array, titled: float, trace: float
) -> None:
    """Turn each finished hand into lessons by TD(`trace`), and deal again.

    Each new hand draws its rules from `mix`, and who sits where from `seating`.
    """
    for t in range(len(tables.stage)):
        p = tables.position[t]
        if p[at.TURN] != at.NOBODY:
            continue
        lessons.counts[1] += p[at.PLAYERS] > 0
        for seat in range(p[at.PLAYERS]):
            points = p[at.PLAYERS] - p[SEATS + seat * BLOCK + at.PLACE]
            if tables.player[t, seat] == 1:
                lessons.counts[2] += points
                lessons.counts[3] += points * points
                lessons.counts[4] += 1
            outcome = float(points)
            for step in range(tables.steps[t, seat] - 1, -1, -1):
                best, chosen, floor, span = tables.figures[t, seat, step]
                if span:
                    teach(lessons, tables.seen[t, seat, step], (outcome - floor) / span)
                # A random move must not be held against the position before it.
                outcome = best + trace * (outcome - chosen)
        deal(p, mix[np.random.randint(len(mix))], np.random.random() < titled)
        tables.player[t] = seating[np.random.randint(len(seating))]
        tables.steps[t], tables.stage[t], tables.style[t] = 0, _GIVING, np.random.randint(STYLES)
