"""Between trained weights and the integers that `game.bots.expert.network` reads."""

import json
import subprocess
from itertools import pairwise
from math import floor, log2
from pathlib import Path

import numpy as np

from game.bots.expert.network import Network
from tools.bootstrap import ROOT
from tools.train.compiled import Array
from tools.train.model import Weights, zeros

_ACTIVATION_UNIT = 128
_STEPS_IN_A_DEVIATION = 40
_TRAINED_DEVIATION = 0.0875
_RELEASE = "7912437"
"""The last commit with two networks, whose weights were of 16 bits."""


def _in_bytes(matrix: Array) -> tuple[Array, Array, float]:
    """Round weights to bytes. Also gives each row's multiplier, and the size of one step."""
    step = float(matrix.std()) / _STEPS_IN_A_DEVIATION
    scales = np.ceil(abs(matrix).max(axis=1, keepdims=True) / (127 * step)).clip(1).astype(int)
    return np.rint(matrix / (scales * step)).astype(np.int8), scales, step


def export(weights: Weights, path: Path) -> None:
    unit, largest = 1.0, np.ones(len(weights.first))
    data, biases, shifts, scales = b"", [], [], []
    for matrix, offset in zip(weights[:3], weights[4:7], strict=True):
        rounded, multipliers, step = _in_bytes(matrix)
        steps = rounded * multipliers
        unit /= step
        shift = max(floor(log2(unit / _ACTIVATION_UNIT)), 0)
        # Half a step makes the shift round to the nearest.
        bias = np.rint(offset * unit) + (1 << shift >> 1)
        if (largest @ abs(steps) + abs(bias)).max() >= 2**31:
            raise SystemExit("These weights could overflow a lane.")
        largest = (largest @ steps.clip(0) + bias).clip(0) / 2**shift
        unit /= 2**shift
        data += rounded.tobytes()
        scales.append(multipliers[:, 0].tolist())
        biases.append(bias.astype(int).tolist())
        shifts.append(shift)

    header = {
        "biases": biases,
        "shifts": shifts,
        "scales": scales,
        "last": np.rint(weights.last[:, 0] * 4096).astype(int).tolist(),
        "bias": round(float(weights.last_bias[0]) * unit * 4096),
        "unit": round(unit * 4096),
    }
    path.write_bytes(json.dumps(header, separators=(",", ":")).encode() + b"\n" + data)


def restore(path: Path) -> Weights:
    """Undo `export`, so that training can go on from weights that have no checkpoint."""
    try:
        Network(content := path.read_bytes())
    except (ValueError, KeyError, TypeError) as error:
        raise SystemExit(f"{path} does not hold exported weights ({error}).") from error
    return _read(content, "i1")


def released(name: str) -> Weights:
    """Read one of the two earlier networks from the repository's history."""
    command = ["git", "show", f"{_RELEASE}:game/bots/expert/{name}.bin"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if shown.returncode:
        raise SystemExit(f"Training needs commit {_RELEASE}: run git fetch --unshallow.")
    return _read(shown.stdout, "<i2")


def _read(content: bytes, kind: str) -> Weights:
    """Read exported weights. The inputs and units that they lack get none.

    The file does not say how large each layer's weights were. Any sizes with the right product give
    the same values, so each hidden layer gets the deviation that training tends to leave.
    """
    line, _, data = content.partition(b"\n")
    header, integers = json.loads(line), np.frombuffer(data, kind)
    later = [len(a) * len(b) for a, b in pairwise(header["biases"])]
    parts = np.split(integers, np.cumsum([len(integers) - sum(later), later[0]]))
    weights, unit = zeros(), 1.0
    # The two earlier networks have no scales.
    scales = header.get("scales", [1, 1, 1])
    layers = zip(parts, scales, header["biases"], header["shifts"], strict=True)
    for number, (part, times, bias, shift) in enumerate(layers):
        matrix, offset = weights[number], weights[4 + number]
        rows = part.reshape(-1, len(bias)) * np.reshape(times, (-1, 1))
        scale = rows.std() / _TRAINED_DEVIATION
        matrix[: len(rows), : len(bias)] = rows / scale
        offset[: len(bias)] = (np.array(bias) - (1 << shift >> 1)) / (unit * scale)
        unit *= scale / 2**shift
    weights.last[:, 0] = np.array(header["last"]) * unit / header["unit"]
    weights.last_bias[0] = header["bias"] / header["unit"]
    return weights
