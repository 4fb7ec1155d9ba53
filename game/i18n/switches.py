"""The rules as the menu's form and the table's caption show them."""

from typing import Any, NamedTuple

from game.i18n.declared import say
from game.i18n.language import _
from game.records.settings import MOST_RULE_SETS, same_game
from game.rules.options import SWITCHES, Rules, Value, preset_of
from game.rules.switch import Switch, Topic


class Control(NamedTuple):
    """One rule in the form."""

    rule: str
    title: str
    labels: dict[Value, str]
    value: Value
    meaning: str
    """That of the value in force."""


class Group(NamedTuple):
    """The rules of one topic."""

    key: str
    title: str
    controls: list[Control]
    changes: list[str]
    """The tags of those that differ from Classic."""


def _in_form_order() -> list[Switch[Any]]:
    return sorted(SWITCHES.values(), key=lambda switch: not switch.optional)


def form(rules: Rules) -> list[Control]:
    """Word every rule and value that can matter under `rules`, but the number of players."""
    rules = rules.effective
    return [
        Control(
            switch.name,
            say(switch.title, rules),
            {value: say(c.label, rules) for value, c in switch.choices.items() if c.matters(rules)},
            rules.value(switch.name),
            say(rules.choice(switch.name).meaning, rules),
        )
        for switch in _in_form_order()
        if switch.title and switch.matters(rules)
    ]


def grouped_form(rules: Rules) -> list[Group]:
    titles = {
        Topic.CARDS: _("The cards"),
        Topic.PLAYS: _("What may be played"),
        Topic.POWERS: _("What ends a trick"),
        Topic.REVERSALS: _("Reversing the order"),
        Topic.TITLES: _("Titles and the exchange"),
        Topic.LEADS: _("Leads and seats"),
    }
    groups = {topic: Group(topic.name.lower(), titles[topic], [], []) for topic in Topic}
    for control in form(rules):
        switch = SWITCHES[control.rule]
        groups[switch.topic].controls.append(control)
        if control.value != switch.classic:
            groups[switch.topic].changes.append(say(switch.choices[control.value].tag, rules))
    return list(groups.values())


def too_many_sets() -> str:
    return _("You can keep {n} sets of rules. Delete one first.").format(n=MOST_RULE_SETS)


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
