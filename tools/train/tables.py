"""Many tables of self-play at once: list every seat's choices, then take the network's pick.

A value is the share of its remaining rivals that a seat will beat, so one scale fits all tables.
"""

from typing import Any, NamedTuple

import numpy as np

from game.bots.expert import features, layout
from game.bots.expert import position as at
from game.bots.expert.gifts import gift_choices, give
from game.bots.expert.moves import MOST_MOVES, legal_moves, may_cut
from game.bots.expert.position import BLOCK, CARDS_AT, HAND, MOST_SEATS, SEATS
from game.bots.expert.shape import is_stranded
from tools.train.compiled import compiled, compiled_leaf
from tools.train.dealer import deal, giver, hand_over
from tools.train.thumb import STYLES, thumb_gift, thumb_move

Array = Any
THUMB = -1
"""In `player`: this seat plays by rule of thumb. Other seats hold the number of their network."""
_LONGEST_HAND = 64
_GIVING, _OPENING, _PLAYING = range(3)
_WAIT = -1
"""The move of a seat that could cut in out of turn, and does not."""


class Tables(NamedTuple):
    position: Array
    stage: Array
    player: Array
    style: Array
    temper: Array
    """For each seat, the points that it adds to a pass."""
    asked: Array
    """The cut that was last offered out of turn."""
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
        player=ints(count, MOST_SEATS),
        style=ints(count),
        temper=np.zeros((count, MOST_SEATS)),
        asked=ints(count),
        first_row=ints(count + 1),
        steps=ints(count, MOST_SEATS),
        seen=np.zeros((count, MOST_SEATS, _LONGEST_HAND, layout.COUNT), np.uint8),
        figures=np.zeros((count, MOST_SEATS, _LONGEST_HAND, 4), np.float32),
    )
    tables.position[:, at.TURN] = at.NOBODY
    rows = count * MOST_MOVES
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
    place, seen = p[SEATS + seat * BLOCK + at.PLACE], choices.features[row]
    for feature in range(len(seen)):
        seen[feature] = 0
    if place != at.NOBODY:
        choices.floor[row], choices.span[row] = p[at.PLAYERS] - place, 0
    else:
        choices.floor[row] = 1 + p[at.FOULED]
        choices.span[row] = p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 1
        features.encode(p, seat, seen)


@compiled_leaf
def _decision(tables: Tables, t: int, moves: Array) -> tuple[int, int]:
    """Write the moves of whichever seat decides next, and give that seat and their number."""
    p = tables.position[t]
    turn = p[at.TURN]
    for seat in range(p[at.PLAYERS] if p[at.MISSING] and p[at.MISSING] != tables.asked[t] else 0):
        if seat != turn and may_cut(p, seat, p[SEATS + seat * BLOCK + HAND]):
            tables.asked[t], moves[0], moves[1] = p[at.MISSING], at.CUT | seat << 4, _WAIT
            return seat, 2
    hand, found = p[SEATS + turn * BLOCK + HAND], 0
    for index in range(legal_moves(p, hand, moves)):
        # Which of the 2s stand in hardly matters, and there can be hundreds of ways.
        twos = moves[index] >> CARDS_AT & p[at.TWOS] & ~at.shown(moves[index])
        kept = hand & p[at.TWOS] & ~p[at.MASTER] & ~twos
        if not kept or twos < kept & -kept:
            moves[found] = moves[index]
            found += 1
    if may_cut(p, turn, hand):
        moves[found] = at.CUT | turn << 4
        found += 1
    return turn, found


@compiled_leaf
def _make(p: Array, move: int) -> None:
    if move != _WAIT:
        at.play(p, move)


@compiled_leaf
def _by_thumb(p: Array, seat: int, moves: Array, found: int, style: int) -> int:
    """Take any cut that leaves a card to go out on."""
    hand = p[SEATS + seat * BLOCK + HAND]
    if may_cut(p, seat, hand):
        fouls = hand == p[at.MISSING] and at.is_forbidden_finish(p, at.cutting_play(p))
        if not fouls and not is_stranded(p, hand ^ p[at.MISSING]):
            return at.CUT | seat << 4
        found -= 1
    return thumb_move(p, moves, found, style) if seat == p[at.TURN] else _WAIT


@compiled
def list_choices(tables: Tables, choices: Choices, forced: float) -> int:
    """Play on until a network must choose at each table, and count the rows written.

    Of the moves that leave no choice, only the share `forced` of network 0's is valued.
    """
    row, moves, after = 0, np.zeros(MOST_MOVES + 1, np.int64), np.zeros(at.LENGTH, np.int64)
    for t in range(len(tables.stage)):
        p, player = tables.position[t], tables.player[t]
        tables.first_row[t] = row
        while p[at.TURN] != at.NOBODY and row == tables.first_row[t]:
            if tables.stage[t] == _GIVING:
                seat = giver(p)
                if seat == at.NOBODY:
                    tables.stage[t] = _OPENING
                    continue
                found = gift_choices(p, seat, p[SEATS + seat * BLOCK + at.TITLE], moves)
                if player[seat] == THUMB:
                    hand_over(p, seat, thumb_gift(p, seat, moves, found))
                    continue
                for gift in moves[:found]:
                    copy(p, after)
                    give(after, seat, gift)
                    _offer(after, seat, gift, player[seat], choices, row)
                    row += 1
            elif tables.stage[t] == _OPENING:
                # No choice here: the coach needs to know what a hand is worth before any move.
                for seat in range(p[at.PLAYERS]):
                    if player[seat] != THUMB:
                        _offer(p, seat, 0, player[seat], choices, row)
                        row += 1
            else:
                seat, found = _decision(tables, t, moves)
                if player[seat] == THUMB:
                    _make(p, _by_thumb(p, seat, moves, found, tables.style[t]))
                    continue
                if found == 1 and (player[seat] or np.random.random() >= forced):
                    _make(p, moves[0])
                    continue
                for move in moves[:found]:
                    copy(p, after)
                    _make(after, move)
                    _offer(after, seat, move, player[seat], choices, row)
                    row += 1
    tables.first_row[-1] = row
    return row


@compiled_leaf
def copy(source: Array, target: Array) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@compiled_leaf
def take_choices(
    tables: Tables, choices: Choices, values: Array, explore: float, waver: float, learning: bool
) -> None:
    """Take the best choice. While `learning`, network 0's moves are noted, to become lessons.

    Its values are then blurred by about `waver` points, and by chance `explore` it makes any move.
    """
    for t in range(len(tables.stage)):
        start, end = tables.first_row[t], tables.first_row[t + 1]
        if tables.stage[t] == _OPENING:
            for row in range(start, end):
                if learning and not choices.network[row]:
                    _note(tables, t, choices, values, row, row)
            tables.stage[t] = _PLAYING
        elif end > start:
            best, row, appeal = start, start, -np.inf
            is_pupil = learning and not choices.network[start]
            for other in range(start, end):
                points = _points(choices, values, other)
                if points > _points(choices, values, best):
                    best = other
                if is_pupil:
                    points += np.random.gumbel(0, waver)
                    points += tables.temper[t, choices.seat[start]] * (choices.move[other] <= 0)
                if points > appeal:
                    row, appeal = other, points
            if is_pupil and np.random.random() < explore:
                row = np.random.randint(start, end)
            if tables.stage[t] == _GIVING:
                hand_over(tables.position[t], choices.seat[row], choices.move[row])
            else:
                if is_pupil:
                    _note(tables, t, choices, values, best, row)
                _make(tables.position[t], choices.move[row])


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
def _teach(lessons: Lessons, seen: Array, value: float) -> None:
    slot = lessons.counts[0] % len(lessons.target)
    copy(seen, lessons.features[slot])
    lessons.target[slot] = value
    lessons.counts[0] += 1


@compiled
def learn_and_deal(
    tables: Tables,
    lessons: Lessons,
    mix: Array,
    seating: Array,
    titled: float,
    trace: float,
    temper: float,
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
                    _teach(lessons, tables.seen[t, seat, step], (outcome - floor) / span)
                # A random move must not be held against the position before it.
                outcome = best + trace * (outcome - chosen)
        deal(p, mix[np.random.randint(len(mix))], np.random.random() < titled)
        copy(seating[np.random.randint(len(seating))], tables.player[t])
        tables.stage[t], tables.asked[t], tables.style[t] = _GIVING, 0, np.random.randint(STYLES)
        for seat in range(MOST_SEATS):
            tables.steps[t, seat] = 0
            tables.temper[t, seat] = np.random.normal(0, temper) * (np.random.random() < 0.3)
