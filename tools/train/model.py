"""The value network as the trainer runs it: its weights, its value of a position, its gradient.

Most of the work is skipped. A position differs from the one before in few inputs, so the first
layer's sums are only adjusted; and most units are silent, so later layers read only the others.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.bots.expert import layout
from tools.train.compiled import Array, compiled, compiled_sums
from tools.train.recipe import LAYERS

STARTS = np.cumsum((0, *layout.WIDTHS))
"""The first input of each feature."""
INPUTS = int(STARTS[-1])
_FIRST, _SECOND, _THIRD = LAYERS
_STEP = np.float32(1 / 512)
"""The first layer runs on whole numbers of this size."""
_WIDEST = max(layout.WIDTHS)
_LIT, _OUT = range(2)
_BLOCK = 128
"""So many positions' errors fit the processor's cache."""


class Weights(NamedTuple):
    """Each matrix has a row for each of its inputs. A gradient has the same shape."""

    first: Array
    second: Array
    third: Array
    last: Array
    first_bias: Array
    second_bias: Array
    third_bias: Array
    last_bias: Array


class Model(NamedTuple):
    """Weights that are ready to run."""

    weights: Weights
    first: Array
    """The first layer in whole steps, and then a row of zeros."""


class Work(NamedTuple):
    """Room for running a model."""

    changed: Array
    """The features that differ from the last position's."""
    inputs: Array
    """The inputs that they light, and those that they put out."""
    active: Array
    """For each layer, the units that are not silent."""
    levels: Array
    """Their outputs."""
    counts: Array
    sums: Array
    errors: Array


class Reading(NamedTuple):
    """For each seat, the features that a model read last, and its first layer's sums for them."""

    features: Array
    sums: Array


def zeros() -> Weights:
    sizes = (INPUTS, *LAYERS, 1)
    shapes = (*pairwise(sizes), *sizes[1:])
    return Weights(*(np.zeros(shape, np.float32) for shape in shapes))


def ready(weights: Weights) -> Model:
    steps = np.rint(weights.first / _STEP).astype(np.int16)
    return Model(weights, np.pad(steps, ((0, 1), (0, 0))))


@compiled
def new_work() -> Work:
    return Work(
        np.zeros(layout.COUNT + 1, np.uint16),
        np.zeros((2, INPUTS + _WIDEST), np.uint16),
        np.zeros((3, _FIRST + 4), np.uint32),
        np.zeros((3, _FIRST + 4), np.float32),
        np.zeros(3, np.int64),
        np.zeros(_FIRST, np.float32),
        np.zeros((3, _FIRST), np.float32),
    )


@compiled
def new_reading(seats: int) -> Reading:
    return Reading(np.zeros((seats, layout.COUNT), np.uint8), np.zeros((seats, _FIRST), np.int16))


@compiled_sums
def _changes(before: Array, now: Array, work: Work) -> tuple[int, int]:
    """List the inputs that light up and those that go out, and copy `now` over `before`."""
    changed, count, added, taken = work.changed, np.uint64(0), 0, 0
    # Nothing here branches on a feature, since the processor could not guess which way.
    for feature in range(layout.COUNT):
        changed[count] = feature
        count += np.uint64(before[feature] != now[feature])
    for number in range(count):
        feature = changed[number]
        old, new = np.int64(before[feature]), np.int64(now[feature])
        first, before[feature] = STARTS[feature] + min(old, new), new
        inputs, end = work.inputs[np.uint64(new < old)], np.uint64(taken if new < old else added)
        for at in range(np.uint64(_WIDEST)):
            inputs[end + at] = first + at
        added, taken = added + max(new - old, 0), taken + max(old - new, 0)
    return added, taken


@compiled_sums
def _adjust(sums: Array, first: Array, added: int, taken: int, work: Work) -> None:
    """Add and take away four rows each at a time, making up the numbers with the row of zeros."""
    plus, minus, end = work.inputs[_LIT], work.inputs[_OUT], max(added, taken) + 3 & ~3
    for at in range(added, end):
        plus[at] = INPUTS
    for at in range(taken, end):
        minus[at] = INPUTS
    for at in range(0, end, 4):
        a, b, c, d = first[plus[at]], first[plus[at + 1]], first[plus[at + 2]], first[plus[at + 3]]
        e, f = first[minus[at]], first[minus[at + 1]]
        g, h = first[minus[at + 2]], first[minus[at + 3]]
        for unit in range(_FIRST):
            gained = a[unit] + b[unit] + c[unit] + d[unit]
            sums[unit] += gained - (e[unit] + f[unit] + g[unit] + h[unit])


@compiled_sums
def _rectify(work: Work, layer: int, units: int) -> None:
    """Note the units whose sums are positive."""
    active, levels, count = work.active[layer], work.levels[layer], np.uint64(0)
    for unit in range(units):
        active[count], levels[count] = unit, work.sums[unit]
        count += np.uint64(work.sums[unit] > 0)
    work.counts[layer] = count
    for spare in range(work.counts[layer], work.counts[layer] + 4):
        active[spare], levels[spare] = 0, 0


@compiled_sums
def _multiply(work: Work, layer: int, matrix: Array, bias: Array) -> None:
    """Work out the next layer's sums from the active units of this one, four at a time."""
    active, levels, sums = work.active[layer], work.levels[layer], work.sums
    for unit in range(len(bias)):
        sums[unit] = bias[unit]
    for at in range(0, work.counts[layer], 4):
        a, b = matrix[active[at]], matrix[active[at + 1]]
        c, d = matrix[active[at + 2]], matrix[active[at + 3]]
        w, x, y, z = levels[at], levels[at + 1], levels[at + 2], levels[at + 3]
        for unit in range(len(bias)):
            sums[unit] += w * a[unit] + x * b[unit] + y * c[unit] + z * d[unit]


@compiled_sums
def _finish(model: Model, sums: Array, work: Work) -> float:
    weights = model.weights
    for unit in range(_FIRST):
        work.sums[unit] = np.float32(sums[unit]) * _STEP + weights.first_bias[unit]
    _rectify(work, 0, _FIRST)
    _multiply(work, 0, weights.second, weights.second_bias)
    _rectify(work, 1, _SECOND)
    _multiply(work, 1, weights.third, weights.third_bias)
    _rectify(work, 2, _THIRD)
    _multiply(work, 2, weights.last, weights.last_bias)
    return float(1 / (1 + np.exp(-work.sums[0])))


@compiled_sums
def value(model: Model, features: Array, reading: Reading, seat: int, work: Work) -> float:
    """Estimate the share of its remaining rivals that a seat will finish ahead of."""
    added, taken = _changes(reading.features[seat], features, work)
    _adjust(reading.sums[seat], model.first, added, taken, work)
    return _finish(model, reading.sums[seat], work)


@compiled
def values(model: Model, features: Array) -> Array:
    work, reading, found = new_work(), new_reading(1), np.zeros(len(features), np.float32)
    for number in range(len(features)):
        found[number] = value(model, features[number], reading, 0, work)
    return found


@compiled_sums
def _back(work: Work, layer: int, errors: Array, matrix: Array, slope: Array, bias: Array) -> None:
    """Add to the gradient of the weights after a layer, and pass the errors back to that layer."""
    passed = work.errors[layer]
    for unit in range(len(matrix)):
        passed[unit] = 0
    for unit in range(len(bias)):
        bias[unit] += errors[unit]
    for at in range(work.counts[layer]):
        source, level = work.active[layer, at], work.levels[layer, at]
        row, slopes, total = matrix[source], slope[source], np.float32(0)
        for unit in range(len(bias)):
            total += row[unit] * errors[unit]
            slopes[unit] += level * errors[unit]
        passed[source] = total


@compiled_sums
def _settle(slope: Array, totals: Array, moments: Array, counts: Array) -> None:
    """Add to the first layer's gradient, given the running `totals` of its errors.

    An input gains the total at each of the `moments` when it went out, and loses that of each when
    it lit up. They are taken two of each at a time, made up with the first total, which is zeros.
    """
    for source in range(INPUTS):
        row, lit, out = slope[source], moments[_LIT, source], moments[_OUT, source]
        lits, outs = counts[_LIT, source], counts[_OUT, source]
        lit[lits] = lit[lits + 1] = out[outs] = out[outs + 1] = 0
        for at in range(0, max(lits, outs), 2):
            a, b, c, d = totals[out[at]], totals[out[at + 1]], totals[lit[at]], totals[lit[at + 1]]
            for unit in range(_FIRST):
                row[unit] += a[unit] + b[unit] - c[unit] - d[unit]
        counts[_LIT, source] = counts[_OUT, source] = 0


@compiled_sums
def _record(moments: Array, counts: Array, moment: int, found: tuple[int, int], work: Work) -> None:
    for kind in range(2):
        for at in range(found[kind]):
            source = work.inputs[kind, at]
            moments[kind, source, counts[kind, source]] = moment
            counts[kind, source] += 1


@compiled
def add_gradient(model: Model, features: Array, errors: Array, slope: Weights) -> None:
    """Add to `slope` the gradient of the cross-entropy, given how much too high each value is."""
    work, reading, weights = new_work(), new_reading(1), model.weights
    error, totals = np.zeros(1, np.float32), np.zeros((_BLOCK + 2, _FIRST), np.float32)
    moments = np.zeros((2, INPUTS, _BLOCK // 2 + 4), np.uint8)
    counts, now = np.zeros((2, INPUTS), np.uint8), 1
    for number in range(len(errors)):
        added, taken = _changes(reading.features[0], features[number], work)
        _record(moments, counts, now, (added, taken), work)
        _adjust(reading.sums[0], model.first, added, taken, work)
        _finish(model, reading.sums[0], work)
        error[0] = errors[number]
        _back(work, 2, error, weights.last, slope.last, slope.last_bias)
        _back(work, 1, work.errors[2], weights.third, slope.third, slope.third_bias)
        _back(work, 0, work.errors[1], weights.second, slope.second, slope.second_bias)
        for unit in range(_FIRST):
            totals[now + 1, unit] = totals[now, unit] + work.errors[0, unit]
        now += 1
        if now > _BLOCK:
            _settle(slope.first, totals, moments, counts)
            for unit in range(_FIRST):
                totals[1, unit] = totals[now, unit]
            now = 1
    nothing = np.zeros(layout.COUNT, np.uint8)
    _record(moments, counts, now, _changes(reading.features[0], nothing, work), work)
    _settle(slope.first, totals, moments, counts)
    for unit in range(_FIRST):
        slope.first_bias[unit] += totals[now, unit]
