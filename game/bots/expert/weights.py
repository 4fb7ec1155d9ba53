"""Which weights serve which rules."""

from pathlib import Path

from game.rules.options import PLAY_RULES, Rules, Value

PLAIN = Path(__file__).with_name("weights.bin")
POWERS = PLAIN.with_name("powers.bin")
FINGERPRINT = "a7810b81"
"""The start of the SHA-256 of both files, to tell which weights a stored figure came from."""

PLAIN_RULES: dict[str, tuple[Value, ...]] = {
    "players": (3, 5, 6),
    "pack": (40,),
    "jokers": (0,),
    "aces_high": (True,),
    "equal": ("allowed", "skips", "or_nothing"),
    "revolution": (True,),
    "pass_locks": (True,),
    "top_rank": ("closes", "single"),
    "four_closes": (True,),
    "no_top_finish": (True,),
}
"""The changes to the play of Classic that the `PLAIN` weights were trained for."""


def is_plain(rules: Rules) -> bool:
    """Tell whether the `PLAIN` weights were trained for these rules."""
    changes, in_play = rules.changes().items(), ("players", *PLAY_RULES)
    return all(value in PLAIN_RULES.get(name, ()) for name, value in changes if name in in_play)


def serving(rules: Rules) -> Path:
    """Give the file of the weights for these rules."""
    return PLAIN if is_plain(rules) else POWERS
