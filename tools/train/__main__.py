"""Train the expert's network by self-play, or compare two checkpoints."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from game.bots.expert.network import WEIGHTS
from game.rules.options import CLASSIC
from tools.bootstrap import ROOT, enter_venv
from tools.train.recipes import RECIPES, stages


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.train", description=__doc__)
    parser.add_argument("--recipe", choices=list(RECIPES), default="shipped")
    parser.add_argument("--hands", type=int, help="how many to play (default: the recipe's)")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--folder", type=Path, default=ROOT / ".cache" / "training")
    parser.add_argument("--against", type=Path, metavar="CHECKPOINT", help="end with a match")
    parser.add_argument(
        "--start", type=Path, metavar="WEIGHTS", help="go on from these, skipping any earlier stage"
    )
    options = parser.parse_args()
    if options.start and not options.start.is_file():
        parser.error(f"--start: there is no file {options.start}")
    os.environ["OMP_NUM_THREADS"] = "1"
    enter_venv("train", "tools.train")
    from tools.train import export, learn, model, selfplay, verify

    print(f"The simulator agrees with the engine in {verify.verify():,} positions.", flush=True)
    options.folder.mkdir(parents=True, exist_ok=True)

    def trained_by(name: str, start: Path | None) -> "model.Model":
        recipe = replace(RECIPES[name], hands=options.hands or RECIPES[name].hands)
        partners = [trained_by("sparring", None)] if recipe.sparring_tables else []
        print(f"Training {name}.", flush=True)
        checkpoint = options.folder / f"{name}.pt"
        learn.train(recipe, checkpoint, options.workers, start, partners)
        return model.load(checkpoint)

    weights = options.start
    for name in [options.recipe] if weights else stages(options.recipe):
        trained = trained_by(name, weights)
        export.export(trained, weights := options.folder / f"{name}.bin")
    print(f"The weights are in {weights}. To ship them, copy that over {WEIGHTS}.")
    if options.against:
        score = selfplay.match(trained, model.load(options.against), CLASSIC, 40_000)
        print(f"Against {options.against.name}, par 2.5: {score}")


if __name__ == "__main__":
    main()
