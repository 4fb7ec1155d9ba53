"""The network's first layer, computed from the features without spreading them into thermometers.

A feature of value v adds the sum of its first v rows of weights, so one row of running sums does
for each. The choices at one table differ in few features, so each starts from the one before.
"""

from typing import Any

import numpy as np
import torch

from game.bots.expert import layout
from tools.train.compiled import compiled, compiled_leaf
from tools.train.dealer import Array

STARTS = np.cumsum((0, *layout.WIDTHS))
INPUTS = int(STARTS[-1])
_LEVELS = (STARTS + np.arange(len(STARTS))).astype(np.uint32)
"""Where each feature's running sums begin, with a row of zeros for the value 0."""
_UNIT = 1024
"""The sums are 16-bit integers, to fit the processor's cache. That allows outputs up to 32."""
_BLOCK = 256


class FirstLayer(torch.autograd.Function):  # type: ignore[misc]
    """A rectified layer on thermometers of the first `used` features. `weight` is by input."""

    @staticmethod
    def forward(ctx: Any, weight: Any, bias: Any, sums: Array, digits: Array, used: int) -> Any:
        out = torch.empty(len(digits), len(bias))
        _gather(sums, bias.detach().numpy(), digits, used, out.numpy())
        ctx.digits, ctx.used = digits, used
        ctx.save_for_backward(out)
        return out

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> Any:
        gradient, out = gradients[0].contiguous().numpy(), ctx.saved_tensors[0].detach().numpy()
        by_input, by_unit = _scatter(gradient, out, ctx.digits, ctx.used)
        return torch.from_numpy(by_input), torch.from_numpy(by_unit), None, None, None


@compiled
def running_sums(weight: Array) -> Array:
    sums = np.zeros((_LEVELS[-1], weight.shape[1]), np.int16)
    total = np.zeros(weight.shape[1], np.float32)
    for feature in range(layout.COUNT):
        total[:] = 0
        for row in range(STARTS[feature], STARTS[feature + 1]):
            source, target = weight[row], sums[row + feature + 1]
            for unit in range(len(total)):
                total[unit] += source[unit] * np.float32(_UNIT)
                target[unit] = np.int32(np.rint(total[unit]))
    return sums


@compiled
def _gather(sums: Array, bias: Array, digits: Array, used: int, out: Array) -> None:
    added, taken = np.zeros(used + 4, np.uint32), np.zeros(used + 4, np.uint32)
    total = np.zeros(len(bias), np.int16)
    for number in range(len(digits)):
        now, before = digits[number], digits[number - 1]
        lit = changed = 0
        for feature in range(used):
            lit += now[feature] > 0
            changed += now[feature] != before[feature]
        adds, takes = np.uint32(0), np.uint32(0)
        if number == 0 or 3 * changed > 2 * lit:
            total[:] = 0
            for feature in range(used):
                added[adds] = _LEVELS[feature] + now[feature]
                adds += np.uint32(now[feature] > 0)
        else:
            for feature in range(used):
                new, old = now[feature], before[feature]
                added[adds], taken[takes] = _LEVELS[feature] + new, _LEVELS[feature] + old
                adds += np.uint32((new != old) & (new > 0))
                takes += np.uint32((new != old) & (old > 0))
        _add_rows(total, sums, added, adds, np.int16(1))
        _add_rows(total, sums, taken, takes, np.int16(-1))
        for unit in range(len(total)):
            value = np.float32(total[unit]) * np.float32(1 / _UNIT) + bias[unit]
            out[number, unit] = max(value, np.float32(0))


@compiled_leaf
def _add_rows(total: Array, table: Array, rows: Array, count: Any, sign: Any) -> None:
    """Add four rows at a time, making up the number with the first row, which is all zeros."""
    end = np.int64(count)
    rows[end] = rows[end + 1] = rows[end + 2] = 0
    for at in range(0, end, 4):
        a, b, c, d = table[rows[at]], table[rows[at + 1]], table[rows[at + 2]], table[rows[at + 3]]
        for unit in range(len(total)):
            total[unit] += sign * (a[unit] + b[unit] + (c[unit] + d[unit]))


@compiled
def _scatter(gradient: Array, out: Array, digits: Array, used: int) -> tuple[Array, Array]:
    """Give the gradients of the weights and of the biases, taking a block of rows at a time."""
    units = gradient.shape[1]
    by_input, by_unit = np.zeros((INPUTS, units), np.float32), np.zeros(units, np.float32)
    block, members = (
        np.zeros((_BLOCK + 1, units), np.float32),
        np.zeros((_LEVELS[-1], _BLOCK + 4), np.uint16),
    )
    for start in range(0, len(digits), _BLOCK):
        counts = np.zeros(_LEVELS[-1], np.uint32)
        for number in range(start, min(start + _BLOCK, len(digits))):
            place = number - start + 1
            for unit in range(units):
                block[place, unit] = gradient[number, unit] * np.float32(out[number, unit] > 0)
                by_unit[unit] += block[place, unit]
            for feature in range(used):
                level = np.uint32(_LEVELS[feature] + digits[number, feature])
                members[level, counts[level]] = place
                counts[level] += 1
        for feature in range(used):
            for row in range(STARTS[feature], STARTS[feature + 1]):
                level = np.uint32(row + feature + 1)
                _add_rows(by_input[row], block, members[level], counts[level], np.float32(1))
    for feature in range(used):
        for row in range(STARTS[feature + 1] - 1, STARTS[feature], -1):
            lower, upper = by_input[row - 1], by_input[row]
            for unit in range(units):
                lower[unit] += upper[unit]
    return by_input, by_unit
