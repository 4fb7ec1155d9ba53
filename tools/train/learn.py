"""The learning loop: play a batch of hands, step the weights, and now and then report and save."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from game.estimate import Estimate, Z
from game.rules.options import Rules
from tools.train import export, model, selfplay
from tools.train.dealer import rule_rows
from tools.train.gradient import GradientEstimator
from tools.train.model import Weights
from tools.train.optimiser import Optimiser
from tools.train.recipe import TrainingStage
from tools.train.selfplay import RIVAL, THUMB

_SAVE_SECONDS = 300
_AVERAGED_HANDS = 0.02
"""The running average of the weights spans about this share of the hands played."""
_LEAGUE_SIZE = 10
"""So many versions of itself join the league in the course of a run."""


def train(
    stage: TrainingStage, checkpoint: Path, workers: int, start: Weights, rival: Weights
) -> Weights:
    """Go on from `checkpoint` if it exists, or else from `start`. The league begins as `rival`.

    The result is a running average of the weights, which plays better than the last.
    """
    live, hands, league = _with_every_unit(start), 0, [rival]
    average = _copied(live)
    if checkpoint.exists():
        hands, (live, average, *league) = _load(checkpoint)
        print(f"Resuming {checkpoint} at {hands:,} hands", flush=True)
    optimiser, rivals = Optimiser(live), [model.ready(weights) for weights in league]
    estimate = GradientEstimator(stage)
    saved, loss = time.monotonic(), 0.0
    with ThreadPoolExecutor(workers) as pool:
        while hands < stage.hands:
            pupil = model.ready(live)
            tables = [(pupil, random.choice(rivals)) for _ in range(workers)]
            slopes, errors, counts = zip(
                *pool.map(estimate, tables, [stage.batch // workers] * workers), strict=True
            )
            pace = max(min(1, (1 - hands / stage.hands) / 0.8), 0.01)
            optimiser.step(Weights(*map(sum, zip(*slopes, strict=True))), stage.rate * pace)
            hands, loss = hands + sum(counts), loss + 0.01 * (sum(errors) / workers - loss)
            for mean, weight in zip(average, live, strict=True):
                mean += min(sum(counts) / (_AVERAGED_HANDS * hands), 1) * (weight - mean)
            if stage.meets_itself and hands * _LEAGUE_SIZE > len(league) * stage.hands:
                league.append(_copied(average))
                rivals.append(model.ready(league[-1]))
            if hands >= stage.hands or time.monotonic() - saved > _SAVE_SECONDS:
                _save(checkpoint, hands, [live, average, *league])
                print(f"{hands:>11,} of {stage.hands:,} hands, loss {loss:.5f}", flush=True)
                saved = time.monotonic()
    return average


def measure(pupil: Weights, rival: Weights | None, rules: Rules, deals: int) -> Estimate:
    """Measure one seat against a table of `rival`, or of rule-of-thumb players."""
    models = model.ready(pupil), model.ready(rival or pupil)
    others = RIVAL if rival else THUMB
    points = selfplay.scores(models, others, rule_rows([rules])[0], deals)
    mean, margin = float(points.mean()), Z * float(points.std(ddof=1)) / deals**0.5
    return Estimate(mean, mean - margin, mean + margin)


def _copied(weights: Weights) -> Weights:
    return Weights(*map(np.copy, weights))


def _with_every_unit(weights: Weights) -> Weights:
    """Copy weights, giving random inputs to the units that have none, or they could never learn."""
    filled = _copied(weights)
    idle = ~filled.first.any(axis=0)
    filled.first[:, idle] = np.random.default_rng(0).normal(0, 0.04, (model.INPUTS, idle.sum()))
    return filled


def _save(checkpoint: Path, hands: int, versions: list[Weights]) -> None:
    """Write a checkpoint whole or not at all, and beside it the second version: the average."""
    unfinished = checkpoint.with_suffix(".partial.npz")
    np.savez(unfinished, hands, *map(np.stack, zip(*versions, strict=True)))
    unfinished.replace(checkpoint)
    export.export(versions[1], checkpoint.with_suffix(".bin"))


def _load(checkpoint: Path) -> tuple[int, list[Weights]]:
    with np.load(checkpoint) as saved:
        hands, *stacks = saved.values()
    return int(hands), [Weights(*arrays) for arrays in zip(*stacks, strict=True)]
