"""Rounds a trained network to the integers that `game.bots.expert.network` reads."""

import json
from math import floor, log2
from pathlib import Path

import numpy as np

from tools.train.inputs import STARTS
from tools.train.model import Model

_STEPS_IN_A_DEVIATION = 24
"""Finer steps play no better, and compress worse."""
_ACTIVATION_UNIT = 128


def export(model: Model, path: Path) -> None:
    matrices = [weight.detach().double().numpy() for weight in model.weights]
    offsets = [bias.detach().double().numpy() for bias in model.biases]
    matrices[0][STARTS[model.used] :] = 0

    unit, largest = 1.0, np.ones(len(matrices[0]))
    data, biases, shifts = b"", [], []
    for matrix, offset in zip(matrices[:-1], offsets[:-1], strict=True):
        scale = _STEPS_IN_A_DEVIATION / matrix.std()
        weights, unit = np.rint(matrix * scale), unit * scale
        shift = max(floor(log2(unit / _ACTIVATION_UNIT)), 0)
        # Half a step makes the shift round to the nearest.
        bias = np.rint(offset * unit) + (1 << shift >> 1)
        if abs(weights).max() >= 2**15 or (largest @ abs(weights) + abs(bias)).max() >= 2**31:
            raise SystemExit("These weights could overflow a lane.")
        largest = (largest @ weights.clip(0) + bias).clip(0) / 2**shift
        unit /= 2**shift
        data += weights.astype("<i2").tobytes()
        biases.append(bias.astype(int).tolist())
        shifts.append(shift)

    header = {
        "biases": biases,
        "shifts": shifts,
        "last": np.rint(matrices[-1][:, 0] * 4096).astype(int).tolist(),
        "bias": round(offsets[-1][0] * unit * 4096),
        "unit": round(unit * 4096),
    }
    path.write_bytes(json.dumps(header, separators=(",", ":")).encode() + b"\n" + data)
