"""Train the expert's network by self-play, or find out how far it can be exploited."""

import argparse
import os
from pathlib import Path

from game.bots.expert.weights import FILE
from game.rules.options import PRESETS
from tools.bootstrap import ROOT, enter_venv
from tools.train.recipe import STAGES, exploiter

_DEALS = 5000


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tools.train", description=__doc__)
    parser.add_argument("--exploit", choices=list(PRESETS), metavar="PRESET")
    parser.add_argument("--hands", type=int, help="how many to play in each stage")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--folder", type=Path, default=ROOT / ".cache" / "training")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from these")
    options = parser.parse_args()
    if options.start and not options.start.is_file():
        parser.error(f"--start: there is no file {options.start}")
    return options


def main() -> None:
    options = _options()
    os.environ["OMP_NUM_THREADS"] = "1"
    enter_venv("train", "tools.train")
    from tools.train import export, learn, verify

    print(f"The simulator agrees with the engine in {verify.verify():,} positions.", flush=True)
    options.folder.mkdir(parents=True, exist_ok=True)
    shipped = export.restore(FILE)
    if options.exploit:
        tables = {options.exploit: PRESETS[options.exploit]}
        name, stages = f"exploit-{options.exploit}", [exploiter(tables[options.exploit])]
        first = shipped
    else:
        tables, name, stages, first = PRESETS, "weights", [*STAGES], export.released("powers")

    weights = export.restore(options.start) if options.start else first
    for number, stage in enumerate(stages, 1):
        checkpoint, hands = options.folder / f"{name}-{number}.npz", options.hands or stage.hands
        weights = learn.train(
            stage._replace(hands=hands), checkpoint, options.workers, weights, first
        )
    for preset, rules in tables.items():
        score = learn.measure(weights, shipped, rules, _DEALS)
        figure = f"{score.value:.3f} ± {score.high - score.value:.3f}"
        print(f"{preset}, against the shipped network, par {(rules.players + 1) / 2}: {figure}")
    if not options.exploit:
        print(f"To ship the weights, copy {checkpoint.with_suffix('.bin')} over {FILE}.")


if __name__ == "__main__":
    main()
