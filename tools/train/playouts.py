"""Lessons for a sparring partner that plays like Monte Carlo, at a fraction of its cost.

Monte Carlo deals the unseen cards at random and plays each move out by rule of thumb. A network
taught the averages of such play-outs makes the same kind of choice, blind spots included.
"""

import numpy as np

from game.bots.expert import position as at
from game.bots.expert.position import BLOCK, LEFT, MOST_MOVES, RANKS, SEATS
from tools.train.compiled import compiled, compiled_leaf
from tools.train.tables import PLAYING, Array, Choices, Lessons, Tables, copy, teach
from tools.train.thumb import STYLES, thumb_move

_SLIPS = 0.05
"""The share of random moves, without which the play-outs would all share one rule's faults."""


@compiled
def teach_by_playouts(tables: Tables, choices: Choices, lessons: Lessons, deals: int) -> None:
    """Play every choice out on the same few `deals` of the unseen cards, and teach the mean."""
    world, after = np.zeros(at.LENGTH, np.int64), np.zeros(at.LENGTH, np.int64)
    moves, pool = np.zeros(MOST_MOVES, np.int64), np.zeros(4 * RANKS, np.int64)
    totals = np.zeros(len(choices.move))
    for t in range(len(tables.stage)):
        if tables.stage[t] != PLAYING:
            continue
        p, rows = tables.position[t], range(tables.first_row[t], tables.first_row[t + 1])
        for _ in range(deals if len(rows) else 0):
            copy(p, world)
            _deal_unseen(world, pool)
            style = np.random.randint(STYLES // 2, STYLES)
            for row in rows:
                copy(world, after)
                at.play(after, choices.move[row])
                totals[row] += _played_out(after, p[at.TURN], style, moves)
        for row in rows:
            if choices.span[row]:
                share = (totals[row] / deals - choices.floor[row]) / choices.span[row]
                teach(lessons, choices.features[row], share)


@compiled_leaf
def _deal_unseen(p: Array, pool: Array) -> None:
    """Deal again all the cards that the seat to play cannot see."""
    me, left = SEATS + p[at.TURN] * BLOCK, 0
    for rank in range(RANKS):
        for _ in range(p[LEFT + rank] - p[me + rank]):
            pool[left] = rank
            left += 1
    for block in range(SEATS, SEATS + p[at.PLAYERS] * BLOCK, BLOCK):
        if block != me:
            for rank in range(RANKS):
                p[block + rank] = 0
            for _ in range(p[block + at.SIZE]):
                drawn = int(np.random.random() * left)
                p[block + pool[drawn]] += 1
                left -= 1
                pool[drawn] = pool[left]


@compiled_leaf
def _played_out(p: Array, seat: int, style: int, moves: Array) -> int:
    place = SEATS + seat * BLOCK + at.PLACE
    while p[place] == at.NOBODY:
        found = at.legal_moves(p, SEATS + p[at.TURN] * BLOCK, moves)
        if found == 1:
            at.play(p, moves[0])
        elif np.random.random() < _SLIPS:
            at.play(p, moves[int(np.random.random() * found)])
        else:
            at.play(p, thumb_move(p, moves, found, style))
    return int(p[at.PLAYERS] - p[place])
