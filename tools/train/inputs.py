"""The network's first layer, computed from the features without spreading them into thermometers.

A feature of value v adds the sum of its first v rows of weights, so one row of running sums does
for each. The choices at one table differ in few features, so each starts from the one before.
"""

from typing import Any

import numpy as np
import torch

from game.bots.expert import features
from tools.train.compiled import compiled
from tools.train.dealer import Array

STARTS = np.cumsum((0, *features.WIDTHS))
INPUTS = int(STARTS[-1])
_LEVELS = (STARTS + np.arange(len(STARTS))).astype(np.uint32)
"""Where each feature's running sums begin, with a row of zeros for the value 0."""


class FirstLayer(torch.autograd.Function):  # type: ignore[misc]
    """Multiplies thermometers of the first `used` features by `weight`, which is by input."""

    @staticmethod
    def forward(ctx: Any, weight: Any, digits: Array, used: int) -> Any:
        ctx.digits, ctx.used = digits, used
        out = torch.empty(len(digits), weight.shape[1])
        _gather(_running_sums(weight.detach().numpy()), digits, used, out.numpy())
        return out

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> Any:
        by_input = _scatter(gradients[0].contiguous().numpy(), ctx.digits, ctx.used)
        return torch.from_numpy(by_input), None, None


@compiled
def _running_sums(weight: Array) -> Array:
    sums = np.zeros((_LEVELS[-1], weight.shape[1]), np.float32)
    for feature in range(features.COUNT):
        for row in range(STARTS[feature], STARTS[feature + 1]):
            for unit in range(weight.shape[1]):
                sums[row + feature + 1, unit] = sums[row + feature, unit] + weight[row, unit]
    return sums


@compiled
def _gather(sums: Array, digits: Array, used: int, out: Array) -> None:
    added, taken = np.zeros(used + 4, np.uint32), np.zeros(used + 4, np.uint32)
    for number in range(len(digits)):
        now, before, total = digits[number], digits[number - 1], out[number]
        lit = changed = 0
        for feature in range(used):
            lit += now[feature] > 0
            changed += now[feature] != before[feature]
        afresh, adds, takes = number == 0 or 3 * changed > 2 * lit, 0, 0
        for feature in range(used):
            old = 0 if afresh else before[feature]
            added[adds], taken[takes] = _LEVELS[feature] + now[feature], _LEVELS[feature] + old
            adds += now[feature] != old and now[feature] > 0
            takes += now[feature] != old and old > 0
        for unit in range(len(total)):
            total[unit] = 0 if afresh else out[number - 1, unit]
        _add_rows(total, sums, added, adds, np.float32(1))
        _add_rows(total, sums, taken, takes, np.float32(-1))


@compiled
def _add_rows(total: Array, sums: Array, rows: Array, count: int, sign: Any) -> None:
    """Add four rows at a time, making up the number with the first row, which is all zeros."""
    rows[count : count + 4] = 0
    for at in range(0, count, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(len(total)):
            total[unit] += sign * (sums[a, unit] + sums[b, unit] + (sums[c, unit] + sums[d, unit]))


@compiled
def _scatter(gradient: Array, digits: Array, used: int) -> Array:
    units = gradient.shape[1]
    by_input = np.zeros((INPUTS, units), np.float32)
    for number in range(len(digits)):
        for feature in range(used):
            if digits[number, feature]:
                row = np.uint32(STARTS[feature] + digits[number, feature] - 1)
                for unit in range(units):
                    by_input[row, unit] += gradient[number, unit]
    for feature in range(used):
        for row in range(STARTS[feature + 1] - 1, STARTS[feature], -1):
            for unit in range(units):
                by_input[row - 1, unit] += by_input[row, unit]
    return by_input
