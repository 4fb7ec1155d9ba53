"""The controls that choose rules, in the set-up and for a room: presets, and switches by group."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.features.setup.intents import RulesCommand, ToggleRuleGroup
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import length_name
from game.i18n.presets import preset_line
from game.i18n.switches import (
    Control,
    ControlGroup,
    cards_note,
    grouped_form,
    preset_name,
    rules_name,
)
from game.rules.options import CHOICES, Rules
from game.ui.controls import tie
from game.ui.dom import Node, h
from game.ui.intents import Intent, SettingControl
from game.ui.widgets import button, choices, dropdown, fold, icon, toggle

_Make: TypeAlias = Callable[[str | bool], Intent]


def preset_list(presets: Iterable[str], chosen: str | None, label: str = "") -> Node:
    rows = (
        h(
            "label.preset",
            h("input", type="radio", id=f"preset-{name}", name="preset", value=name).set(
                checked=name == chosen, data_change=tie(SettingControl("preset"))
            ),
            h("span", h("b", preset_name(name)), " ", h("small", preset_line(name))),
        )
        for name in presets
    )
    return h("fieldset.field.presets", *rows, aria_label=label or _("Ready-made rules"))


def home_button() -> Node:
    label = _("How do you play at home?")
    return button(RulesCommand.ASK_ABOUT_HOME, icon("home"), label, kind="quiet", id="open-home")


def suggestion(settings: Settings) -> list[Node]:
    """Offer the length that the preset suggests, if it does, and say what the player's own is."""
    if (suggested := settings.suggested_length) is None:
        return []
    label = _("{length}, as {rules} suggests").format(
        length=length_name(suggested), rules=rules_name(settings.rules)
    )
    own = _("Your own length is kept: {length}.").format(length=length_name(settings.length))
    taken = settings.takes_suggestion
    return [toggle("takes_suggestion", label, taken, own if taken else "")]


def table_sizes(rules: Rules, make: _Make | None = None) -> Node:
    """Offer every number of players, and say what the chosen one does to the cards."""
    options = ((str(size), str(size)) for size in table_numbers())
    legend, chosen = _("Players, with you"), str(rules.players)
    return choices("rule-players", legend, options, chosen, cards_note(rules), make)


def table_numbers() -> list[int]:
    return sorted(map(int, CHOICES["players"]))


def switches(rules: Rules, open_topic: str) -> Node:
    """Draw the rules in groups, one open at a time. A closed one says what it has changed."""
    groups = (_group(group, group.key == open_topic) for group in grouped_form(rules))
    return h("fieldset.topics", h("legend", _("Change any rule")), *groups)


def _group(group: ControlGroup, is_open: bool) -> Node:
    summary = h("span.summary", " · ".join(group.changes) or _("As in Classic"))
    body = [*map(rule_control, group.controls)] if is_open else None
    if body and group.note:
        body.append(h("p.help", group.note))
    return fold(
        ToggleRuleGroup(group.key),
        f"topic-{group.key}",
        group.title,
        summary.set(data_changed=bool(group.changes)),
        body,
    )


def rule_control(control: Control, make: _Make | None = None) -> Node:
    field, value = f"rule-{control.rule}", control.value
    if isinstance(value, bool):
        return toggle(field, control.title, value, control.meaning, make)
    options = [(str(choice), label) for choice, label in control.labels.items()]
    draw = dropdown if len(options) > 4 else choices
    return draw(field, control.title, options, str(value), control.meaning, make)
