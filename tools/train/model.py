"""The value network in PyTorch, and running it over the tables' choices."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch

from game.bots.expert import layout
from tools.train.dealer import Array
from tools.train.inputs import INPUTS, FirstLayer, running_sums
from tools.train.recipes import LAYERS

_CHUNK = 1024
FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
"""Where the processor multiplies 16-bit numbers itself, it does so four times as fast."""


def chunks(rows: Array) -> list[Array]:
    """Cut rows into even parts that fit the processor's cache."""
    return list(np.array_split(rows, max(-(-len(rows) // _CHUNK), 1)))


class Model:
    def __init__(self, powers: bool) -> None:
        sizes = (INPUTS, *LAYERS, 1)
        layers = [torch.nn.Linear(a, b) for a, b in pairwise(sizes)]
        self.weights: list[Any] = [
            layer.weight.detach().T.contiguous().requires_grad_() for layer in layers
        ]
        """Each has a row for each of its inputs."""
        self.biases: list[Any] = [layer.bias for layer in layers]
        self.used = layout.COUNT if powers else layout.PLAIN

    @property
    def parameters(self) -> list[Any]:
        return self.weights + self.biases

    def sums(self) -> Array:
        return running_sums(self.weights[0].detach().numpy())

    def logits(self, sums: Array, digits: Array, rows: Array) -> Any:
        x = FirstLayer.apply(self.weights[0], self.biases[0], sums, digits[rows], self.used)
        for weight, bias in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            x = torch.addmm(bias.to(FAST), x.to(FAST), weight.to(FAST)).relu_()
        return x.float() @ self.weights[-1][:, 0] + self.biases[-1]

    def values(self, digits: Array, rows: Array) -> Array:
        with torch.no_grad():
            sums = self.sums()
            logits = [self.logits(sums, digits, part) for part in chunks(rows)]
            return torch.cat(logits).sigmoid().numpy()

    def take(self, parameters: list[Any]) -> "Model":
        with torch.no_grad():
            for mine, theirs in zip(self.parameters, parameters, strict=True):
                mine[: len(theirs)].copy_(theirs)
        return self
