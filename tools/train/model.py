"""The value network in PyTorch, and running it over the tables' choices."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.bots.expert import layout
from tools.train.dealer import Array
from tools.train.inputs import INPUTS, FirstLayer
from tools.train.recipes import PLAIN, Recipe

_CHUNK = 2048


def chunks(rows: Array) -> list[Array]:
    """Cut rows into even parts that fit the processor's cache."""
    return list(np.array_split(rows, max(-(-len(rows) // _CHUNK), 1)))


class Model:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        sizes = (INPUTS, *recipe.layers, 1)
        layers = [torch.nn.Linear(a, b) for a, b in pairwise(sizes)]
        self.weights: list[Any] = [
            layer.weight.detach().T.contiguous().requires_grad_() for layer in layers
        ]
        """Each has a row for each of its inputs."""
        self.biases: list[Any] = [layer.bias for layer in layers]
        self.used = layout.HABITS if recipe.outlook else layout.OUTLOOK
        if recipe.habits:
            self.used = layout.COUNT

    @property
    def parameters(self) -> list[Any]:
        return self.weights + self.biases

    def logits(self, digits: Array, rows: Array) -> Any:
        x = FirstLayer.apply(self.weights[0], self.biases[0], digits[rows], self.used)
        for weight, bias in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            x = torch.addmm(bias, x, weight).relu_()
        return x @ self.weights[-1][:, 0] + self.biases[-1]

    def values(self, digits: Array, rows: Array) -> Array:
        with torch.no_grad():
            parts = chunks(rows)
            return torch.cat([self.logits(digits, part) for part in parts]).sigmoid().numpy()

    def take(self, parameters: list[Any]) -> "Model":
        with torch.no_grad():
            for mine, theirs in zip(self.parameters, parameters, strict=True):
                mine[: len(theirs)].copy_(theirs)
        return self


def save(path: Path, recipe: Recipe, hands: int, live: list[Any], average: list[Any]) -> None:
    """Write a checkpoint whole or not at all."""
    partial = path.with_suffix(".partial")
    torch.save({"recipe": vars(recipe), "hands": hands, "live": live, "average": average}, partial)
    partial.replace(path)


def load(path: Path) -> Model:
    """Read a checkpoint's running average of the weights, which plays better than the last."""
    checkpoint = torch.load(path)
    settings = {name: value for name, value in checkpoint["recipe"].items() if name in vars(PLAIN)}
    return Model(Recipe(**settings)).take(checkpoint["average"])
