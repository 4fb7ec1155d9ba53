"""The rules as the menu's form and the table's caption show them."""

from typing import Any, NamedTuple

from game.i18n.declared import say
from game.i18n.language import _
from game.records.settings import same_game
from game.rules.options import SWITCHES, Rules, Value, preset_of
from game.rules.switch import Switch


class Control(NamedTuple):
    """One rule in the form."""

    rule: str
    title: str
    labels: dict[Value, str]
    value: Value
    meaning: str
    """That of the value in force."""


def _in_form_order() -> list[Switch[Any]]:
    return sorted(SWITCHES.values(), key=lambda switch: not switch.optional)


def form(rules: Rules) -> list[Control]:
    """Word every rule but the number of players. Card names follow the pack of `rules`."""
    changes = rules.changes()
    return [
        Control(
            switch.name,
            say(switch.title, rules),
            {value: say(choice.label, rules) for value, choice in switch.choices.items()},
            chosen := changes.get(switch.name, switch.classic),
            say(switch.choices[chosen].meaning, rules),
        )
        for switch in _in_form_order()
        if switch.title
    ]


def preset_name(preset: str) -> str:
    names = {
        "classic": _("Classic"),
        "culo": "Culo",
        "french": _("French table"),
        "scum": "Scum",
        "tycoon": "Tycoon",
        "daifugo": "Daifugō",
        "oros": "Culo, dos de oros",
        "french-cut": _("French table, with cutting in"),
        "wild": _("Wild jokers"),
    }
    return names[preset]


def rule_tags(rules: Rules) -> list[str]:
    """List in a few words each rule that differs from Classic."""
    changes = rules.changes()
    changed = (switch for switch in _in_form_order() if switch.title and switch.name in changes)
    return [say(switch.choices[changes[switch.name]].tag, rules) for switch in changed]


def rules_name(rules: Rules, saved: tuple[tuple[str, Rules], ...] = ()) -> str:
    if preset := preset_of(rules.effective):
        return preset_name(preset)
    return next((name for name, kept in saved if same_game(kept, rules)), _("House rules"))
