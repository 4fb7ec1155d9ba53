"""The learning loop. Each worker plays its own tables and updates the shared weights, unlocked."""

import multiprocessing
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.rules.options import CLASSIC
from tools.train import dealer, export, model
from tools.train.model import Model
from tools.train.recipes import Recipe, rule_mix
from tools.train.selfplay import Room, match
from tools.train.tables import THUMB, Array

_REPORT_SECONDS = 300
_MUON_RATE = 0.004
_SHUFFLED_BATCHES = 16
_AVERAGED_HANDS = 0.02
"""The running average of the weights spans about this share of the hands played."""


def train(
    recipe: Recipe, checkpoint: Path, workers: int, start: Path | None, partners: list[Model]
) -> None:
    """Go on from `checkpoint` if it exists, or else from the exported weights `start`, if any.

    `partners` holds the sparring partner, if the recipe has one.
    """
    net, hands = Model(recipe), multiprocessing.Value("q", 0)
    if start:
        export.restore(net, start)
    average = [parameter.detach().clone() for parameter in net.parameters]
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.take(saved["live"])
        average = [p.detach() for p in Model(recipe).take(saved["average"]).parameters]
        hands.value = saved["hands"]
        print(f"Resuming {checkpoint} at {hands.value:,} hands", flush=True)
    for parameter in net.parameters:
        parameter.share_memory_()
    helpers = [
        multiprocessing.get_context("fork").Process(
            target=_help, args=(net, partners, hands), daemon=True
        )
        for _ in range(workers - 1)
    ]
    for helper in helpers:
        helper.start()

    learner, began, first = _Learner(net, partners, hands), time.monotonic(), hands.value
    reported, averaged = began, first
    while True:
        done = hands.value >= recipe.hands
        learner.round()
        share = min((hands.value - averaged) / (_AVERAGED_HANDS * hands.value + 1), 1)
        averaged = hands.value
        for mean, parameter in zip(average, net.parameters, strict=True):
            mean.lerp_(parameter.detach(), share)
        if done or time.monotonic() - reported > _REPORT_SECONDS:
            model.save(checkpoint, recipe, hands.value, net.parameters, average)
            speed = (hands.value - first) / (time.monotonic() - began)
            score = match(Model(recipe).take(average), None, CLASSIC, 10_000)
            print(
                f"{hands.value:>11,} of {recipe.hands:,} hands, {speed:,.0f} a second, "
                f"loss {learner.loss:.4f}, against rule of thumb {score}",
                flush=True,
            )
            if done:
                break
            reported = time.monotonic()
    for helper in helpers:
        helper.join()


def _help(net: Model, partners: list[Model], hands: Any) -> None:
    learner, parent = _Learner(net, partners, hands), multiprocessing.parent_process()
    while hands.value < net.recipe.hands and parent and parent.is_alive():
        learner.round()


def _seating(recipe: Recipe, rng: Any) -> Array:
    """Seat some other players, so that the network also meets play unlike its own."""
    seating = np.where(rng.random((1000, 6)) < (0.03 if recipe.all_rules else 0.1), THUMB, 0)
    thumbs, partners = round(1000 * recipe.thumb_tables), round(1000 * recipe.sparring_tables)
    # A table with one pupil against the rest teaches it to punish their faults.
    seating[:thumbs], seating[thumbs : thumbs + partners] = THUMB, 1
    seating[np.arange(1000), rng.integers(3, size=1000)] = 0
    return seating


class _Learner:
    def __init__(self, net: Model, partners: list[Model], hands: Any) -> None:
        recipe, self._rng = net.recipe, np.random.default_rng()
        dealer.seed(int(self._rng.integers(2**31)))
        self._net, self._hands, self._learnt, self.loss = net, hands, 0, 0.0
        self._room = Room(
            [net, *partners],
            rule_mix(recipe, random.Random()),
            _seating(recipe, self._rng),
            recipe.titled,
        )
        self._matrices = net.weights[:-1] if recipe.muon else []
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(net.parameters[len(self._matrices) :], fused=True)

    def round(self) -> None:
        """Play a little, and learn from as many positions as that brought."""
        room = self._room
        before = room.hands
        for _ in range(8):
            room.step(learning=True)
        with self._hands.get_lock():
            self._hands.value += room.hands - before
        for rows in self._batches():
            self._learn(rows)

    def _batches(self) -> Iterator[Array]:
        recipe, lessons = self._net.recipe, self._room.lessons
        written, ring = int(lessons.counts[0]), len(lessons.target)
        count = recipe.batch * (_SHUFFLED_BATCHES if recipe.in_turn else 1)
        while self._learnt + count <= written:
            if recipe.in_turn:
                rows = (self._learnt + self._rng.permutation(count)) % ring
                yield from rows.reshape(-1, recipe.batch)
            else:
                yield self._rng.integers(min(written, ring), size=count)
            self._learnt += count

    def _learn(self, rows: Array) -> None:
        net, lessons = self._net, self._room.lessons
        for part in model.chunks(rows):
            logits = net.logits(lessons.features, part)
            target = torch.from_numpy(lessons.target[part])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, target)
            (loss * len(part) / len(rows)).backward()
            error = float((logits.detach().sigmoid() - target).square().mean())
            self.loss += 0.01 * (error - self.loss)

        progress = min(self._hands.value / net.recipe.hands, 1)
        pace = max(min(1, (1 - progress) / 0.8), 0.01) if net.recipe.muon else 0.01**progress**2
        pace *= net.recipe.rate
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
    x = matrix.T / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T
