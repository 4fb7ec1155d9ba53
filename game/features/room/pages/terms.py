"""The page on which the host chooses the rules, the length and the seats."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.levels import LEVELS
from game.features.room.host import Host
from game.features.room.state import TIMERS
from game.features.room.words import timer_name
from game.features.setup import form
from game.features.setup.choices import changes_for, showing, taking_up
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import length_name, level_name
from game.i18n.presets import all_presets
from game.i18n.switches import set_label
from game.rules.match import Length
from game.rules.options import CHOICES
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, flag
from game.ui.widgets import button, dropdown, toggle

_LENGTHS = (
    *(Length("hands", count) for count in (1, 3, 5, 10)),
    *(Length("points", count) for count in (15, 30, 50, 100)),
    Length("endless"),
)


class RoomRulesPage:
    """The host edits a copy of their settings, which remembers what the terms leave out."""

    def __init__(self, host: Host, settings: Settings, sheet: Dialog) -> None:
        self._host, self._sheet, self._topic = host, sheet, ""
        terms = host.room.terms
        self._kept = showing(settings, terms.rules, terms.length)
        self._lengths = list(dict.fromkeys((*_LENGTHS, settings.length, terms.length)))

    def __call__(self) -> Page:
        return Page(_("Rules and seats"), self._controls(), actions=self._actions())

    @property
    def _chosen(self) -> Settings:
        """The table may have grown since the page was opened."""
        rules = replace(self._kept.rules, players=len(self._host.room.seats))
        return replace(self._kept, rules=rules)

    def _controls(self) -> list[Node]:
        room, chosen = self._host.room, self._chosen
        terms = room.terms
        return [
            form.table_sizes(terms.rules, fewest=len(room.members)),
            dropdown(
                "room-length",
                _("Length"),
                ((str(at), length_name(length)) for at, length in enumerate(self._lengths)),
                str(self._lengths.index(terms.length)),
            ),
            dropdown(
                "room-level", _("Bots"), ((name, level_name(name)) for name in LEVELS), terms.level
            ),
            dropdown(
                "room-timer",
                _("Turn timer"),
                ((str(n), timer_name(n)) for n in TIMERS),
                str(terms.timer),
            ),
            toggle("room-helps", _("Allow hints, undo and the counter"), terms.helps),
            form.preset_list(all_presets(), chosen.preset),
            *form.suggestion(chosen),
            *(
                button("room-set", set_label(name), id=f"room-set-{at}", data_value=name).set(
                    aria_pressed=flag(name == chosen.set_called(chosen.rules))
                )
                for at, (name, _rules) in enumerate(chosen.rule_sets)
            ),
            form.switches(chosen.rules, self._topic),
            button("close", _("Done"), kind="primary", id="terms-done"),
        ]

    def _actions(self) -> dict[str, Callable[[str], None]]:
        chosen = self._chosen
        fields = {f"rule-{rule}": isinstance(values[0], bool) for rule, values in CHOICES.items()}
        fields |= {"preset": False, "takes_suggestion": True}
        return {
            **{field: partial(self._pick, field, is_switch) for field, is_switch in fields.items()},
            "room-set": lambda name: self._choose(
                taking_up(chosen, dict(chosen.rule_sets)[name], name)
            ),
            "topic": self._open_topic,
            "room-length": self._pick_length,
            "room-level": lambda level: self._set(level=level),
            "room-timer": lambda seconds: self._set(timer=int(seconds)),
            "room-helps": lambda on: self._set(helps=bool(on)),
        }

    def _pick(self, field: str, is_switch: bool, value: str) -> None:
        self._choose(changes_for(self._chosen, field, bool(value) if is_switch else value))

    def _pick_length(self, at: str) -> None:
        declined = {"takes_suggestion": False} if self._chosen.suggested_length else {}
        self._choose({"length": self._lengths[int(at)], **declined})

    def _choose(self, changes: dict[str, Any]) -> None:
        chosen = replace(self._chosen, **changes)
        # A guest may have come in since the sizes were drawn.
        if chosen.rules.players >= len(self._host.room.members):
            self._kept = chosen
            self._lengths = list(dict.fromkeys((*self._lengths, chosen.match.length)))
            self._set(rules=chosen.match.rules, length=chosen.match.length)
        self._sheet.refresh()

    def _set(self, **terms: Any) -> None:
        self._host.set_terms(self._host.room.terms._replace(**terms))

    def _open_topic(self, topic: str) -> None:
        self._topic = "" if topic == self._topic else topic
        self._sheet.refresh()
        by_id(f"topic-{topic}").element.parentElement.scrollIntoView(block="nearest")
