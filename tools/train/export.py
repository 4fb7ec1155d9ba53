"""Between a trained network and the integers that `game.bots.expert.network` reads."""

import json
from math import floor, log2
from pathlib import Path

import numpy as np
import torch

from game.bots.expert.network import Network
from tools.train.inputs import STARTS
from tools.train.model import Model
from tools.train.recipes import LAYERS

_STEPS_IN_A_DEVIATION = 24
"""Finer steps play no better, and compress worse."""
_ACTIVATION_UNIT = 128
_TRAINED_DEVIATION = 0.0875


def export(model: Model, path: Path) -> None:
    matrices = [weight.detach().double().numpy() for weight in model.weights]
    offsets = [bias.detach().double().numpy() for bias in model.biases]
    matrices[0] = matrices[0][: STARTS[model.used]]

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


def restore(path: Path, powers: bool) -> Model:
    """Undo `export`, so that training can go on from weights that have no checkpoint.

    The file does not say how large each layer's weights were. Any sizes with the right product give
    the same values, so each hidden layer gets the deviation that training tends to leave.
    """
    try:
        Network(content := path.read_bytes())
    except (ValueError, KeyError, TypeError) as error:
        raise SystemExit(f"{path} does not hold exported weights ({error}).") from error
    line, _, data = content.partition(b"\n")
    header, integers = json.loads(line), np.frombuffer(data, "<i2")
    if tuple(map(len, header["biases"])) != LAYERS:
        raise SystemExit(f"The layers in {path} are not those of the trainer.")
    model = Model(powers)
    later = [weight.numel() for weight in model.weights[1:-1]]
    parts = np.split(integers, np.cumsum([len(integers) - sum(later), *later]))
    matrices, offsets, unit = [], [], 1.0
    layers = zip(parts, model.weights, header["biases"], header["shifts"], strict=False)
    for matrix, weight, bias, shift in layers:
        scale = matrix.std() / _TRAINED_DEVIATION
        # Features that the exported network did not read begin with no weight.
        matrices.append(
            np.pad(matrix, (0, weight.numel() - len(matrix))).reshape(weight.shape) / scale
        )
        offsets.append((np.array(bias) - (1 << shift >> 1)) / (unit * scale))
        unit *= scale / 2**shift
    matrices.append(np.array(header["last"])[:, None] * unit / header["unit"])
    offsets.append(np.array([header["bias"] / header["unit"]]))
    return model.take([torch.from_numpy(array) for array in matrices + offsets])
