"""The learning loop. Each worker plays its own tables and updates the shared weights, unlocked."""

import multiprocessing
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.bots.expert.position import MOST_SEATS
from game.rules.options import PRESETS
from tools.train import dealer, export, model
from tools.train.model import FAST, Model
from tools.train.recipes import Recipe
from tools.train.selfplay import Room, match
from tools.train.tables import THUMB, Array

_REPORT_SECONDS = 300
_MUON_RATE = 0.004
_SHUFFLED_BATCHES = 8
_AVERAGED_HANDS = 0.02
"""The running average of the weights spans about this share of the hands played."""


def train(
    recipe: Recipe, checkpoint: Path, workers: int, start: Path | None, frozen: Model | None
) -> Model:
    """Go on from `checkpoint` if it exists, or else from the exported weights `start`, if any.

    With `frozen`, all the rivals are that. The result is a running average of the weights, which
    plays better than the last.
    """
    net = export.restore(start, recipe.powers) if start else Model(recipe.powers)
    average, hands = Model(recipe.powers).take(net.parameters), multiprocessing.Value("q", 0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.take(saved["live"])
        average.take(saved["average"])
        hands.value = saved["hands"]
        print(f"Resuming {checkpoint} at {hands.value:,} hands", flush=True)
    for parameter in net.parameters:
        parameter.share_memory_()
    helpers = [
        multiprocessing.get_context("fork").Process(
            target=_help, args=(recipe, net, frozen, hands), daemon=True
        )
        for _ in range(workers - 1)
    ]
    for helper in helpers:
        helper.start()

    learner, began, first = _Learner(recipe, net, frozen, hands), time.monotonic(), hands.value
    reported, averaged, done = began, first, False
    while not done:
        done = hands.value >= recipe.hands
        learner.round()
        share = min((hands.value - averaged) / (_AVERAGED_HANDS * hands.value + 1), 1)
        averaged = hands.value
        for mean, parameter in zip(average.parameters, net.parameters, strict=True):
            mean.detach().lerp_(parameter.detach(), share)
        if done or time.monotonic() - reported > _REPORT_SECONDS:
            _save(checkpoint, hands.value, net, average)
            speed = (hands.value - first) / (time.monotonic() - began)
            score = match(average, None, PRESETS["daifugo" if recipe.powers else "classic"], 10_000)
            print(
                f"{hands.value:>11,} of {recipe.hands:,} hands, {speed:,.0f} a second, "
                f"loss {learner.loss:.4f}, against rule of thumb {score}",
                flush=True,
            )
            reported = time.monotonic()
    for helper in helpers:
        helper.join()
    return average


def _save(checkpoint: Path, hands: int, net: Model, average: Model) -> None:
    """Write a checkpoint whole or not at all, and its weights beside it."""
    partial = checkpoint.with_suffix(".partial")
    torch.save({"hands": hands, "live": net.parameters, "average": average.parameters}, partial)
    partial.replace(checkpoint)
    export.export(average, checkpoint.with_suffix(".bin"))


def _help(recipe: Recipe, net: Model, frozen: Model | None, hands: Any) -> None:
    learner, parent = _Learner(recipe, net, frozen, hands), multiprocessing.parent_process()
    while hands.value < recipe.hands and parent and parent.is_alive():
        learner.round()


def _seating(recipe: Recipe, against_frozen: bool, rng: Any) -> Array:
    """Seat some other players, so that the network also meets play unlike its own."""
    seating = np.where(rng.random((1000, MOST_SEATS)) < 0.03, THUMB, 0)
    seating[: round(1000 * recipe.thumb_tables)] = THUMB
    if against_frozen:
        seating[:] = 1
    seating[np.arange(1000), rng.integers(3, size=1000)] = 0
    return seating


class _Learner:
    def __init__(self, recipe: Recipe, net: Model, frozen: Model | None, hands: Any) -> None:
        self._recipe, self._rng = recipe, np.random.default_rng()
        dealer.seed(int(self._rng.integers(2**31)))
        self._net, self._hands, self._learnt, self.loss = net, hands, 0, 0.0
        self._room = Room(
            [net, frozen] if frozen else [net],
            recipe.mix(random.Random(0)),
            _seating(recipe, frozen is not None, self._rng),
            recipe.titled,
        )
        self._matrices = net.weights[:-1]
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(net.parameters[len(self._matrices) :], fused=True)

    def round(self) -> None:
        """Play a little, and learn from as many positions as that brought."""
        room = self._room
        before = room.hands
        for _ in range(8):
            room.step(self._recipe)
        with self._hands.get_lock():
            self._hands.value += room.hands - before
        for rows in self._batches():
            self._learn(rows)

    def _batches(self) -> Iterator[Array]:
        batch, lessons = self._recipe.batch, self._room.lessons
        count = batch * _SHUFFLED_BATCHES
        while self._learnt + count <= lessons.counts[0]:
            rows = (self._learnt + self._rng.permutation(count)) % len(lessons.target)
            yield from rows.reshape(-1, batch)
            self._learnt += count

    def _learn(self, rows: Array) -> None:
        net, lessons, sums = self._net, self._room.lessons, self._net.sums()
        for part in model.chunks(rows):
            logits = net.logits(sums, lessons.features, part)
            target = torch.from_numpy(lessons.target[part])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, target)
            (loss * len(part) / len(rows)).backward()
            error = float((logits.detach().sigmoid() - target).square().mean())
            self.loss += 0.01 * (error - self.loss)

        progress = min(self._hands.value / self._recipe.hands, 1)
        pace = max(min(1, (1 - progress) / 0.8), 0.01) * self._recipe.rate
        self._adam.param_groups[0]["lr"] = 1e-3 * pace
        self._adam.step()
        with torch.no_grad():
            for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
                momentum.lerp_(matrix.grad, 0.05)
                direction = _orthogonalised(matrix.grad.lerp(momentum, 0.95))
                matrix.mul_(1 - 0.02 * _MUON_RATE * pace).sub_(direction, alpha=_MUON_RATE * pace)
        for parameter in net.parameters:
            parameter.grad = None


def _orthogonalised(matrix: Any) -> Any:
    """Muon's step: bring the singular values near 1 by Newton-Schulz iteration."""
    x = (matrix.T / (matrix.norm() + 1e-12)).to(FAST)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T.float()
