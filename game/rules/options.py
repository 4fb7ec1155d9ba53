"""The rules a table has agreed on, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from game.rules.errors import UnknownRuleError, UnknownValueError

Value: TypeAlias = bool | int | str


@dataclass(frozen=True, slots=True)
class Rules:
    """Every default is Classic. `CHOICES` lists the values that each field may take."""

    players: int = 4
    pack: int = 52
    jokers: int = 2
    aces_high: bool = False
    equal: str = "off"
    revolution: bool = False
    pass_locks: bool = False
    top_rank: str = "plain"
    four_closes: bool = False
    no_top_finish: bool = False
    first_lead: str = "after_dealer"
    later_leads: str = "last"
    exchange_limit: int = 0

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{k}={v!r}' for k, v in self.changes().items())})"

    def changes(self) -> dict[str, Value]:
        """List what differs from Classic; `with_changes` is the inverse."""
        return {
            name: value
            for name, values in CHOICES.items()
            if (value := getattr(self, name)) != values[0]
        }

    def with_changes(self, changes: Mapping[str, Any]) -> "Rules":
        """Apply changes that come from outside, naming any unknown rule or value."""
        for name, value in changes.items():
            if name not in CHOICES:
                raise UnknownRuleError(name)
            # In Python True == 1 and 2.0 == 2, so the type has to match as well.
            if type(value) is not type(CHOICES[name][0]) or value not in CHOICES[name]:
                raise UnknownValueError(name, value, CHOICES[name])
        return replace(self, **changes)


# Links and the history store a rule and its value by their positions here: only ever append.
CHOICES: dict[str, tuple[Value, ...]] = {
    "players": (4, 3, 5, 6),
    "pack": (52, 40),
    "jokers": (2, 0),
    "aces_high": (False, True),
    "equal": ("off", "allowed", "skips", "or_nothing"),
    "revolution": (False, True),
    "pass_locks": (False, True),
    "top_rank": ("plain", "closes", "single"),
    "four_closes": (False, True),
    "no_top_finish": (False, True),
    "first_lead": ("after_dealer", "3c", "Qh"),
    "later_leads": ("last", "first"),
    "exchange_limit": tuple(range(11)),
}

CLASSIC = Rules()

PRESETS = {
    "classic": CLASSIC,
    "culo": Rules(pack=40, jokers=0, aces_high=True, equal="skips"),
    "french": Rules(
        jokers=0,
        equal="or_nothing",
        top_rank="closes",
        four_closes=True,
        no_top_finish=True,
        first_lead="Qh",
    ),
    "scum": Rules(
        jokers=0,
        equal="skips",
        top_rank="single",
        four_closes=True,
        pass_locks=True,
        first_lead="3c",
        later_leads="first",
    ),
}


def preset_of(rules: Rules) -> str | None:
    """Name the preset that these rules are, at any number of players."""
    at_four = replace(rules, players=CLASSIC.players)
    return next((name for name, preset in PRESETS.items() if preset == at_four), None)
