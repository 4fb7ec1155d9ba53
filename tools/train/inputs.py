"""Spreading features into the network's inputs, fast: this is a quarter of training if naive."""

import numpy as np

from game.bots.expert import features
from tools.train.compiled import compiled
from tools.train.dealer import Array

STARTS = np.cumsum((0, *features.WIDTHS))
INPUTS = (int(STARTS[-1]) + 3 + 31) // 32 * 32
"""The thermometers, with some unused inputs after them."""

_ONE = 0x3F80
"""1.0 in bfloat16."""
# Four inputs are written at a time, and the next feature covers any excess. Each row here is a
# feature, where its four inputs go, and the value that they begin at.
_WRITES = np.array(
    [
        (feature, STARTS[feature] + level, level)
        for feature, width in enumerate(features.WIDTHS)
        for level in range(0, width, 4)
    ],
    np.uint32,
)
_PATTERNS = np.array(
    [sum(_ONE << 16 * bit for bit in range(min(lit, 4))) for lit in range(-16, 32)], np.uint64
)


def in_fours(inputs: Array) -> Array:
    """View 16-bit inputs so that each element is the four that begin there."""
    return np.ndarray((len(inputs), INPUTS - 3), np.uint64, inputs, strides=inputs.strides)


@compiled
def thermometers(digits: Array, rows: Array, used: int, fours: Array) -> None:
    """Write the first `used` features of some rows of `digits` as thermometers."""
    writes = np.searchsorted(_WRITES[:, 0], used)
    for number in range(len(rows)):
        out, row = fours[number], digits[rows[number]]
        for write in range(writes):
            lit = np.uint32(16 + row[_WRITES[write, 0]] - _WRITES[write, 2])
            out[_WRITES[write, 1]] = _PATTERNS[lit]
