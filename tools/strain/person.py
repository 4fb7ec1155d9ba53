"""The monkey at a person's pace, with every wait and animation on."""

from tools.strain import monkey


def run(count: int, seed: int) -> str:
    return monkey.run(count, seed, pace="")
