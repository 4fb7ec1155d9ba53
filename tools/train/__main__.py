"""Train one of the expert's networks by self-play, or find out how far it can be exploited."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from game.bots.expert.weights import PLAIN, POWERS, is_plain
from game.rules.options import CLASSIC, PRESETS
from tools.bootstrap import ROOT, enter_venv
from tools.train.recipes import RECIPES, exploiter

_MATCH_HANDS = 30_000


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tools.train", description=__doc__)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--recipe", choices=list(RECIPES), default="powers")
    task.add_argument("--exploit", choices=list(PRESETS), metavar="PRESET")
    parser.add_argument("--hands", type=int, help="how many to play (default: the recipe's)")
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
    from tools.train import export, learn, selfplay, verify

    print(f"The simulator agrees with the engine in {verify.verify():,} positions.", flush=True)
    options.folder.mkdir(parents=True, exist_ok=True)
    weights, frozen, rules = options.start, None, PRESETS.get(options.exploit, CLASSIC)
    if options.exploit:
        target = PLAIN if is_plain(rules) else POWERS
        weights, frozen = weights or target, export.restore(target, not is_plain(rules))
        stages = {f"exploit-{options.exploit}": exploiter(rules)}
    elif options.recipe == "plain" and not weights:
        stages = {name: RECIPES[name] for name in ("first", "plain")}
    else:
        stages = {options.recipe: RECIPES[options.recipe]}
        weights = weights or (PLAIN if options.recipe == "powers" else None)

    for name, recipe in stages.items():
        print(f"Training {name}.", flush=True)
        recipe = replace(recipe, hands=options.hands or recipe.hands)
        net = learn.train(recipe, options.folder / f"{name}.pt", options.workers, weights, frozen)
        weights = options.folder / f"{name}.bin"
    if frozen:
        score = selfplay.match(net, frozen, rules, _MATCH_HANDS)
        print(f"Against the expert's network, par {(rules.players + 1) / 2}: {score}")
    else:
        shipped = POWERS if recipe.powers else PLAIN
        print(f"The weights are in {weights}. To ship them, copy that over {shipped}.")


if __name__ == "__main__":
    main()
