"""The rules that a level was written or trained for. Every level knows Classic."""

from collections.abc import Container, Mapping
from typing import TypeAlias

from game.rules.options import Rules, Value

KnownRules: TypeAlias = Mapping[str, Container[Value]]

# Written out, so that no bot is taken to know a rule or a value just because it has been declared.
EVERY_HOME: KnownRules = {
    "players": (2, 3, *range(5, 13)),
    "pack": (40, 32),
    "packs": (2,),
    "jokers": (0, 1),
    "deal": ("even",),
    "aces_high": (True,),
    "equal": ("allowed", "skips", "or_nothing"),
    "revolution": (True,),
    "pass_locks": (True,),
    "top_rank": ("closes", "single"),
    "four_closes": (True,),
    "no_top_finish": (True,),
    "first_lead": ("3c", "Qh", "3d", "7d"),
    "opening": ("card",),
    "later_leads": ("first",),
    "exchange_limit": range(1, 11),
    "threes": ("under_ace", "top"),
    "wild": ("jokers", "twos"),
    "runs": ("higher", "above"),
    "run_revolution": (4, 5),
    "larger": ("fours", "any"),
    "suit_lock": (True,),
    "eight_closes": (True,),
    "jack_reverses": (True,),
    "spade_three": (True,),
    "master_card": ("2d", "Ad", "3d"),
    "cut_in": (True,),
    "own_turn": (True,),
    "bankruptcy": (True,),
    "exchange": ("worst", "none"),
    "seating": ("by_title",),
}
"""Every rule of the game, at any size of table."""


def covers(known: KnownRules, rules: Rules) -> bool:
    """Tell whether `known` has every way in which `rules` differ from Classic."""
    return all(value in known.get(name, ()) for name, value in rules.changes().items())
