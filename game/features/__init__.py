"""One folder for each feature, with its logic, its words and its pages."""

from importlib import import_module

from game.ui.feature import Feature

NAMES = (
    "setup",
    "room",
    "daily",
    "challenge",
    "career",
    "coach",
    "history",
    "profile",
    "backup",
    "about",
)
"""Each is a folder here, whose `feature.py` has a `FEATURE`. Menus list them in this order."""


def load_features() -> list[Feature]:
    return [import_module(f"game.features.{name}.feature").FEATURE for name in NAMES]
