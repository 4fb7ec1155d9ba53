"""Compiled hands between networks and rule-of-thumb players, to learn from or to measure."""

from typing import NamedTuple

import numpy as np

from game.bots.expert import features, layout
from game.bots.expert import position as at
from game.bots.expert.bits import suits_at, weakest_rank
from game.bots.expert.gifts import gift_choices, give
from game.bots.expert.moves import MOST_MOVES, cuts, legal_moves
from game.bots.expert.position import BLOCK, MOST_SEATS, SEATS
from tools.train import model
from tools.train.compiled import Array, compiled, compiled_leaf
from tools.train.dealer import deal, giver, hand_over
from tools.train.model import Model, Reading, Work
from tools.train.recipe import Manner
from tools.train.thumb import STYLES, WAIT, thumb_gift, thumb_move

PUPIL, RIVAL, THUMB = range(3)
"""Who plays a seat: the network that learns, another network, or a rule of thumb."""
_LONGEST_HAND = 64
_CHOSEN, _OTHER, _BEST = range(3)
_STEADY = Manner(trace=0.0, explore=0.0, waver=0.0, temper=0.0, forced=0.0)


class Samples(NamedTuple):
    """Positions to learn from. That after a move may be followed by that after an alternative."""

    features: Array
    values: Array
    """What the pupil made of each."""
    targets: Array
    """What it turned out to be worth, by TD(λ); or NaN for an alternative, which was not played."""
    hands: int


class Table(NamedTuple):
    """One hand in play, and the notes that the pupil's seats take of it."""

    p: Array
    after: Array
    player: Array
    temper: Array
    """For each seat, the points that it adds to a pass."""
    moves: Array
    points: Array
    seen: Array
    """For each of the moves, the features after it."""
    scales: Array
    """Likewise a floor and a span: it is worth `floor + span * value` points."""
    steps: Array
    noted: Array
    """For each seat and step, the features after its move and after an alternative."""
    figures: Array
    """Likewise for those two and the best move: the points expected, the floor and the span."""
    readings: tuple[Reading, Reading]
    work: Work


@compiled
def _new_table() -> Table:
    return Table(
        np.zeros(at.LENGTH, np.int64),
        np.zeros(at.LENGTH, np.int64),
        np.zeros(MOST_SEATS, np.int64),
        np.zeros(MOST_SEATS),
        np.zeros(MOST_MOVES, np.int64),
        np.zeros(MOST_MOVES),
        np.zeros((MOST_MOVES, layout.COUNT), np.uint8),
        np.zeros((MOST_MOVES, 2)),
        np.zeros(MOST_SEATS, np.int64),
        np.zeros((MOST_SEATS, _LONGEST_HAND, 2, layout.COUNT), np.uint8),
        np.zeros((MOST_SEATS, _LONGEST_HAND, 3, 3)),
        (model.new_reading(MOST_SEATS), model.new_reading(MOST_SEATS)),
        model.new_work(),
    )


@compiled_leaf
def _copy(source: Array, target: Array, count: int) -> None:
    for index in range(count):
        target[index] = source[index]


@compiled_leaf
def _weigh(table: Table, models: tuple[Model, Model], p: Array, seat: int, row: int) -> None:
    """Work out what a position is worth to a seat. The span is 0 once its place is known."""
    place, seen, who = p[SEATS + seat * BLOCK + at.PLACE], table.seen[row], table.player[seat]
    floor, span, share = p[at.PLAYERS] - place, 0, 0.0
    if place == at.NOBODY:
        floor, span = 1 + p[at.FOULED], p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 1
        for feature in range(layout.COUNT):
            seen[feature] = 0
        features.encode(p, seat, seen)
        share = model.value(models[who], seen, table.readings[who], seat, table.work)
    table.scales[row, 0], table.scales[row, 1] = floor, span
    table.points[row] = floor + span * share


@compiled_leaf
def _note(table: Table, seat: int, chosen: int, other: int, best: int) -> None:
    step = min(table.steps[seat], _LONGEST_HAND - 1)
    table.steps[seat] = step + 1
    figures = table.figures[seat, step]
    for kind, row in enumerate((chosen, other, best)):
        figures[kind, 0] = table.points[row]
        figures[kind, 1], figures[kind, 2] = table.scales[row, 0], table.scales[row, 1]
    _copy(table.seen[chosen], table.noted[seat, step, _CHOSEN], layout.COUNT)
    if other == chosen:
        figures[_OTHER, 2] = 0
    else:
        _copy(table.seen[other], table.noted[seat, step, _OTHER], layout.COUNT)


@compiled_leaf
def _draw(table: Table, manner: Manner, seat: int, found: int) -> int:
    """Draw one of the moves that have been weighed, the better ones more often."""
    if np.random.random() < manner.explore:
        return int(np.random.randint(found))
    chosen, highest = 0, -np.inf
    for row in range(found):
        lean = np.random.gumbel(0, manner.waver) + table.temper[seat] * (table.moves[row] <= 0)
        appeal = table.points[row] + lean * (table.p[at.PLAYERS] - 1) / 3
        if appeal > highest:
            chosen, highest = row, appeal
    return chosen


@compiled_leaf
def _choose(
    table: Table, models: tuple[Model, Model], manner: Manner, seat: int, found: int, gives: bool
) -> int:
    """Pick one of the first `found` moves by a network. The pupil experiments, and takes notes."""
    p, after, is_pupil = table.p, table.after, table.player[seat] == PUPIL
    if found == 1 and not (is_pupil and np.random.random() < manner.forced):
        return int(table.moves[0])
    best = 0
    for row in range(found):
        _copy(p, after, SEATS + p[at.PLAYERS] * BLOCK)
        move = table.moves[row]
        if gives:
            give(after, seat, move)
        elif move != WAIT:
            at.play(after, move)
        _weigh(table, models, after, seat, row)
        if table.points[row] > table.points[best]:
            best = row
    chosen = _draw(table, manner, seat, found) if is_pupil else best
    if is_pupil and not gives:
        _note(table, seat, chosen, _draw(table, manner, seat, found), best)
    return int(table.moves[chosen])


@compiled_leaf
def _plays(p: Array, moves: Array) -> int:
    """Write the moves of the seat to play, and count them."""
    (hand, copies), found = at.held(p, p[at.TURN]), 0
    count, twos = legal_moves(p, hand, copies, moves), 0
    if p[at.TWOS]:
        twos = at.spare_twos(p, suits_at(hand, copies, weakest_rank(p[at.TWOS])) << at.TWOS_AT)
    for index in range(count):
        # Which of the 2s stand in hardly matters, and there can be hundreds of ways.
        used = at.spare_twos(p, moves[index])
        kept = twos & ~used
        if not kept or used < kept & -kept:
            moves[found] = moves[index]
            found += 1
    return cuts(p, p[at.TURN], hand, copies, moves, found)


@compiled_leaf
def _play_hand(table: Table, models: tuple[Model, Model], manner: Manner, style: int) -> None:
    """Play a hand that has been dealt. Those who play by rule of thumb do so in `style`."""
    p, moves, player = table.p, table.moves, table.player
    while giver(p) != at.NOBODY:
        seat = giver(p)
        found = gift_choices(p, seat, p[SEATS + seat * BLOCK + at.TITLE], moves)
        if player[seat] == THUMB:
            hand_over(p, seat, thumb_gift(p, seat, moves, found))
        else:
            hand_over(p, seat, _choose(table, models, manner, seat, found, gives=True))
    for seat in range(p[at.PLAYERS]):
        table.steps[seat] = 0
        if player[seat] == PUPIL:
            # No choice here: the coach needs to know what a hand is worth before any move.
            _weigh(table, models, p, seat, 0)
            _note(table, seat, 0, 0, 0)
    unasked = 0
    while p[at.TURN] != at.NOBODY:
        if unasked and p[at.MISSING]:
            seat = at.next_in(p, unasked, p[at.TURN])
            unasked ^= 1 << seat
            hand, copies = at.held(p, seat)
            found = cuts(p, seat, hand, copies, moves, 0)
            if not found:
                continue
            moves[found] = WAIT
            found += 1
        else:
            seat, found = p[at.TURN], _plays(p, moves)
        if player[seat] == THUMB:
            move = thumb_move(p, seat, moves, found, style)
        else:
            move = _choose(table, models, manner, seat, found, gives=False)
        if move != WAIT:
            at.play(p, move)
        if move > 0 and p[at.MISSING]:
            unasked = at.holders(p) & ~(1 << p[at.TURN])


@compiled_leaf
def _points(p: Array, seat: int) -> int:
    return int(p[at.PLAYERS] - p[SEATS + seat * BLOCK + at.PLACE])


@compiled
def samples(
    models: tuple[Model, Model], manner: Manner, mix: Array, seating: Array, count: int
) -> Samples:
    """Play hands until they give `count` positions.

    Each hand draws its rules from `mix`, and who sits where from `seating`.
    """
    table, most = _new_table(), count + 2 * MOST_SEATS * _LONGEST_HAND
    seen, targets = np.empty((most, layout.COUNT), np.uint8), np.empty(most, np.float32)
    values, written, hands = np.empty(most, np.float32), 0, 0
    while written < count:
        deal(table.p, mix[np.random.randint(len(mix))], np.random.random() < manner.titled)
        _copy(seating[np.random.randint(len(seating))], table.player, MOST_SEATS)
        for seat in range(MOST_SEATS):
            table.temper[seat] = np.random.normal(0, manner.temper) * (np.random.random() < 0.3)
        _play_hand(table, models, manner, np.random.randint(STYLES))
        hands += 1
        for seat in range(table.p[at.PLAYERS]):
            outcome = float(_points(table.p, seat))
            for step in range(table.steps[seat] - 1, -1, -1):
                figures = table.figures[seat, step]
                for kind in (_CHOSEN, _OTHER):
                    points, floor, span = figures[kind]
                    if not span:
                        break
                    _copy(table.noted[seat, step, kind], seen[written], layout.COUNT)
                    values[written] = (points - floor) / span
                    targets[written] = np.nan if kind == _OTHER else (outcome - floor) / span
                    written += 1
                # A random move must not be held against the position before it.
                outcome = figures[_BEST, 0] + manner.trace * (outcome - figures[_CHOSEN, 0])
    return Samples(seen[:written], values[:written], targets[:written], hands)


@compiled
def scores(models: tuple[Model, Model], others: int, rules: Array, deals: int) -> Array:
    """Give the pupil's mean points on each deal with titles, from every seat among `others`."""
    table, dealt, means = _new_table(), np.zeros(at.LENGTH, np.int64), np.zeros(deals)
    for number in range(deals):
        deal(dealt, rules, titled=True)
        style = np.random.randint(STYLES)
        for seat in range(dealt[at.PLAYERS]):
            _copy(dealt, table.p, at.LENGTH)
            table.player[:] = others
            table.player[seat] = PUPIL
            _play_hand(table, models, _STEADY, style)
            means[number] += _points(table.p, seat) / dealt[at.PLAYERS]
    return means
