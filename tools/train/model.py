"""The value network in PyTorch, and running it over the tables' choices."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.bots.expert import features
from tools.train.dealer import Array
from tools.train.inputs import INPUTS, in_fours, thermometers
from tools.train.recipes import Recipe

_CHUNK = 256
"""Rows are padded to a multiple of this, since oneDNN prepares a kernel for each new shape."""


class Model:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        sizes = (INPUTS, *recipe.layers, 1)
        layers = [torch.nn.Linear(a, b) for a, b in pairwise(sizes)]
        self.weights: list[Any] = [layer.weight for layer in layers]
        self.biases: list[Any] = [layer.bias for layer in layers]
        self.used = features.COUNT if recipe.outlook else features.OUTLOOK + 4
        self._inputs = torch.zeros(1 << 15, INPUTS, dtype=torch.bfloat16)
        self._bits = in_fours(self._inputs.view(torch.int16).numpy())
        # Where the processor has no bfloat16, it is emulated and slower than float32.
        self._type = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32

    @property
    def parameters(self) -> list[Any]:
        return self.weights + self.biases

    def logits(self, digits: Array, rows: Array) -> Any:
        thermometers(digits, rows, self.used, self._bits)
        x = self._inputs[: -(-len(rows) // _CHUNK) * _CHUNK].to(self._type)
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            x = torch.nn.functional.linear(x, weight.to(self._type), bias.to(self._type)).relu_()
        return (x.float() @ self.weights[-1][0] + self.biases[-1])[: len(rows)]

    def values(self, digits: Array, rows: Array) -> Array:
        with torch.no_grad():
            return self.logits(digits, rows).sigmoid().numpy() if len(rows) else np.zeros(0)

    def take(self, parameters: list[Any]) -> "Model":
        with torch.no_grad():
            for mine, theirs in zip(self.parameters, parameters, strict=True):
                mine.copy_(theirs)
        return self


def save(path: Path, recipe: Recipe, hands: int, live: list[Any], average: list[Any]) -> None:
    """Write a checkpoint whole or not at all."""
    partial = path.with_suffix(".partial")
    torch.save({"recipe": vars(recipe), "hands": hands, "live": live, "average": average}, partial)
    partial.replace(path)


def load(path: Path) -> Model:
    """Read a checkpoint's running average of the weights, which plays better than the last."""
    checkpoint = torch.load(path)
    return Model(Recipe(**checkpoint["recipe"])).take(checkpoint["average"])
