"""Small pieces that every screen uses.

A button holds an intent. A control holds what makes one from its value, which unless it is given
is the change of the setting that the control is named after.
"""

from collections.abc import Callable, Iterable

from game.i18n.language import _
from game.match.typed_names import LONGEST_NAME, shortened
from game.rules.cards import Card, Cards
from game.rules.options import Rules
from game.rules.titles import Title, title
from game.table.banter import Mood
from game.ui import browser, card_markup, markup
from game.ui.controls import drawn, tie
from game.ui.dom import Attribute, Child, Node, by_id, flag, h
from game.ui.intents import CopyText, Intent, SendText, SettingBox, SettingControl


def icon(name: str) -> Node:
    return drawn(markup.icon(name))


def button(intent: Intent, *label: Child, kind: str = "", **attributes: Attribute) -> Node:
    return h(f"button.button{kind and '.'}{kind}", *label, data_intent=tie(intent), **attributes)


def icon_button(intent: Intent, name: str, label: str, **attributes: Attribute) -> Node:
    return button(intent, icon(name), kind="round", aria_label=label, title=label, **attributes)


def step_buttons(
    step: Callable[[int], Intent], name: str, previous: str, following: str
) -> tuple[Node, Node]:
    """Make the buttons that step back and on, which the arrow keys press too."""
    back = icon_button(step(-1), "previous", previous, id=f"{name}-back")
    onward = icon_button(step(1), "next", following, id=f"{name}-onward")
    return back.set(aria_keyshortcuts="ArrowLeft"), onward.set(aria_keyshortcuts="ArrowRight")


def face(card: Card, rules: Rules) -> Node:
    return drawn(card_markup.face(card, rules))


def card_row(cards: Cards, rules: Rules) -> Node:
    return drawn(card_markup.card_row(cards, rules))


def avatar(face: str, hat: Title | None = None, mood: Mood | None = None, outfit: str = "") -> Node:
    node = drawn(markup.avatar(face, hat.value if hat else None, outfit))
    return node.set(data_mood=mood and mood.value)


def place_hat(place: int, players: int) -> Node:
    """Draw the hat of the title that goes with a place."""
    return h("span.hat", data_hat=title(place, players).value)


def face_choices(chosen: str) -> Node:
    return drawn(markup.face_choices(chosen))


def choices(
    field: str,
    legend: str,
    options: Iterable[tuple[str, str]],
    chosen: str | None,
    help_: str = "",
    make: Callable[[str], Intent] | None = None,
) -> Node:
    """Offer one of a few values as a row of radio buttons."""
    chips = [
        h(
            "label.chip",
            h(
                "input",
                type="radio",
                id=f"{field}-{value}",
                name=field,
                value=value,
                checked=value == chosen,
                data_change=tie(make or SettingControl(field)),
            ),
            h("span", label, lang=value if field.endswith("language") else None),
        )
        for value, label in options
    ]
    return h(
        "fieldset.field",
        h("legend", legend),
        h("div.chips", *chips, data_pairs=len(chips) == 4 and field != "rule-players"),
        _help(field, help_),
        aria_describedby=f"{field}-help" if help_ else None,
    )


def toggle(
    field: str, label: str, on: bool, help_: str = "", make: Callable[[bool], Intent] | None = None
) -> Node:
    box = h(
        "input.switch",
        type="checkbox",
        role="switch",
        id=field,
        checked=on,
        data_change=tie(make or SettingControl(field)),
        aria_describedby=f"{field}-help" if help_ else None,
    )
    return h("div.field", h("label.row", h("span", label), box), _help(field, help_))


def dropdown(
    field: str,
    label: Child,
    options: Iterable[tuple[str, str]],
    chosen: str,
    help_: str = "",
    make: Callable[[str], Intent] | None = None,
) -> Node:
    items = (h("option", text, value=value, selected=value == chosen) for value, text in options)
    box = h("select", *items, id=field, data_change=tie(make or SettingControl(field)))
    box.set(aria_describedby=f"{field}-help" if help_ else None)
    return h("div.field", h("label.row", h("span", label), box), _help(field, help_))


def fold(intent: Intent, id_: str, name: str, summary: Node, body: list[Node] | None) -> Node:
    """Make a row that opens, by `intent`. It is open if it has a `body`."""
    head = h("button.fold-head", h("b", name), " ", summary, icon("chevron"), id=id_)
    head.set(data_intent=tie(intent), aria_expanded=flag(body is not None))
    return h("div.fold", head, None if body is None else h("div.fold-body", *body))


def text_box(field: str, label: Child, value: str, **attributes: Attribute) -> Node:
    box = h(
        "input",
        id=field,
        value=value,
        data_input=tie(SettingBox(field)),
        autocomplete="off",
        **attributes,
    )
    return h("label.row", h("span", label), box)


def typed_name(id_: str) -> str:
    """Give what is in a name's box, after cutting it there to the longest that a name may be."""
    box = by_id(id_).element
    if (kept := shortened(box.value, LONGEST_NAME)) != box.value:
        box.value = kept
    return kept


def copy_box(label: str, text: str, rows: int) -> list[Node]:
    """Make a box of text to be copied or sent, and the line that says when it has been."""
    return [
        h("label.field", label, h("textarea", text, id="shared-text", readonly=True, rows=rows)),
        h("p.help", id="copy-status", role="status", data_status_of="shared-text"),
    ]


def send_buttons(send: Intent | None = None) -> list[Node | None]:
    """Make the buttons that go with a `copy_box`."""
    copy = button(CopyText("shared-text"), _("Copy"), kind="primary", id="copy")
    send = send or SendText("shared-text")
    return [copy, button(send, _("Send…"), id="send") if browser.can_send() else None]


def file_button(kind: str, label: str, make: Callable[[str], Intent]) -> Node:
    box = h("input", type="file", id=f"{kind}-file", data_change=tie(make))
    return h("label.button.file", label, box)


def _help(field: str, text: str) -> Node | None:
    return h("p.help", text, id=f"{field}-help") if text else None
