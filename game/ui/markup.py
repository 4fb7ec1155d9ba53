"""Elements as plain values, for what the build or the page must draw while Python is not running.

`controls.drawn` puts one in the page, and `js/early.js` does the same from its JSON.
"""

from typing import NamedTuple, TypeAlias

from game.i18n.language import _, isolated
from game.i18n.names import animal_name
from game.match.faces import FACES
from game.ui.intents import Intent, SettingControl

AttributeValue: TypeAlias = Intent | str | int | bool | None
Part: TypeAlias = "Markup | str | None"


class Markup(NamedTuple):
    """An element and its children. Its selector and attributes are written as for `dom.h`."""

    selector: str
    children: tuple["Markup | str", ...]
    attributes: dict[str, AttributeValue]

    @property
    def name(self) -> str:
        return self.selector.partition(".")[0]

    def html_attributes(self) -> dict[str, str]:
        """Give the attributes as HTML has them. Intents are left out, since they need Python."""
        classes = {"class": " ".join(self.selector.split(".")[1:]) or None}
        return {
            name.replace("_", "-"): "" if value is True else str(value)
            for name, value in (classes | self.attributes).items()
            if not (value is None or value is False or isinstance(value, Intent))
        }

    def as_json(self) -> list[object]:
        children = [c.as_json() if isinstance(c, Markup) else isolated(c) for c in self.children]
        return [self.name, self.html_attributes(), *children]


def tag(selector: str, *children: Part, **attributes: AttributeValue) -> Markup:
    return Markup(selector, tuple(child for child in children if child is not None), attributes)


def icon(name: str) -> Markup:
    return tag("span.icon", data_icon=name, aria_hidden="true")


def button(
    intent: Intent, id_: str, *label: Part, kind: str = "", **attributes: AttributeValue
) -> Markup:
    selector = f"button.button.{kind}".rstrip(".")
    return tag(selector, *label, id=id_, data_intent=intent, **attributes)


def round_button(intent: Intent, id_: str, picture: Markup, label: str) -> Markup:
    return button(intent, id_, picture, kind="round", aria_label=label, title=label)


def avatar(face: str, hat: str | None = None, outfit: str = "") -> Markup:
    worn = tag("span.outfit", data_outfit=outfit) if outfit else None
    return tag("span.avatar", worn, data_animal=face, data_hat=hat, aria_hidden="true")


def face_choices(chosen: str) -> Markup:
    def chip(face: str) -> Markup:
        radio = tag(
            "input",
            type="radio",
            id=f"face-{face}",
            name="face",
            value=face,
            checked=face == chosen,
            data_change=SettingControl("face"),
            aria_label=animal_name(face),
        )
        return tag("label.chip", radio, tag("span", avatar(face)))

    chips = tag("div.chips", *map(chip, FACES))
    return tag("fieldset.field.faces", tag("legend", _("Your face")), chips)
