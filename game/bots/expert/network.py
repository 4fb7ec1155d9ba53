"""The value network, in integers and with no numpy, so that it gives the same answer everywhere.

Each row of weights is packed into one Python integer, in lanes of 32 bits. Adding two such
integers adds every lane at once, so a feature costs one addition.
"""

import json
import struct
from functools import cache
from itertools import accumulate, compress, pairwise
from operator import getitem, mul

import game.data
from game.bots.expert import weights
from game.bots.expert.layout import WIDTHS


class _Layer:
    def __init__(self, data: bytes, scales: list[int], biases: list[int], shift: int) -> None:
        lanes = len(biases)
        ones = int.from_bytes(b"\1\0\0\0" * lanes, "little")
        self._unpack = struct.Struct(f"<{lanes}I").unpack
        self._bytes, self._shift, self._signs = 4 * lanes, shift, ones << 31
        self._kept = ones * (2 ** (31 - shift) - 1)
        # Half a lane is added to each sum, so that its top bit tells whether it is positive.
        self.start = self._signs + sum(bias << 32 * lane for lane, bias in enumerate(biases))
        wide = bytearray(4 * len(data))
        wide[0::4] = data
        rows = (wide[at : at + self._bytes] for at in range(0, len(wide), self._bytes))
        unsigned, negative = (int.from_bytes(row, "little") for row in rows), ones << 7
        self.rows = list(map(mul, scales, (row - ((row & negative) << 1) for row in unsigned)))

    def rectified(self, sums: int) -> tuple[int, ...]:
        positive = sums & self._signs
        lanes = (sums & (positive - (positive >> 31))) >> self._shift & self._kept
        return self._unpack(lanes.to_bytes(self._bytes, "little"))


class Network:
    """A network read from a line of JSON, then each layer's weights by input, a byte each.

    The JSON gives each input a scale that multiplies its bytes, since a few matter far more.
    """

    def __init__(self, data: bytes) -> None:
        line, _, layers = data.partition(b"\n")
        header = json.loads(line)
        units = list(map(len, header["biases"]))
        later = [a * b for a, b in pairwise(units)]
        starts, first = list(accumulate(WIDTHS, initial=0)), len(layers) - sum(later)
        if first != units[0] * starts[-1]:
            raise ValueError("the weights were trained for other features")
        ends = list(accumulate([first, *later], initial=0))
        parts = [layers[start:end] for start, end in pairwise(ends)]
        figures = header["scales"], header["biases"], header["shifts"]
        self._first, *self._hidden = map(_Layer, parts, *figures)
        self._thermometers = [
            list(accumulate(self._first.rows[start:end], initial=0))
            for start, end in pairwise(starts)
        ]
        self._first.rows = []
        self._last, self._last_bias, self._unit = header["last"], header["bias"], header["unit"]

    def value(self, features: list[int]) -> float:
        """Estimate the share of its remaining rivals that the seat will finish ahead of."""
        lit = filter(None, map(getitem, self._thermometers, features))
        x = self._first.rectified(sum(lit, self._first.start))
        for layer in self._hidden:
            products = map(mul, compress(layer.rows, x), filter(None, x))
            x = layer.rectified(sum(products, layer.start))
        return _logistic(sum(map(mul, self._last, x), self._last_bias) / self._unit)


def _logistic(x: float) -> float:
    """Approximate the logistic function without `math.exp`, whose last bit differs by platform."""
    power = 1 - min(max(x, -20), 20) / 4096
    for _ in range(12):
        power *= power
    return 1 / (1 + power)


@cache
def shipped() -> Network:
    """Give the expert's network, which is unpacked when first wanted."""
    return Network(game.data.source.read(weights.FILE))
