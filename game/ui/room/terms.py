"""The page on which the host chooses the rules, the length and the seats."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bots.levels import LEVELS
from game.i18n.language import _
from game.i18n.names import length_name, level_name
from game.i18n.switches import form, preset_name
from game.records.settings import Settings
from game.room.host import Host
from game.room.state import TIMERS
from game.rules.match import Length
from game.rules.options import CHOICES, PRESETS, preset_of
from game.storage.choices import changes_for, taking_up
from game.ui.menu.folds import rule_control
from game.ui.room.words import timer_name
from game.ui.sheet import Page
from game.ui.widgets import button, choices, dropdown, toggle

_LENGTHS = (
    *(Length("hands", count) for count in (1, 3, 5, 10)),
    *(Length("points", count) for count in (15, 30, 50, 100)),
    Length("endless"),
)


def terms_page(host: Host, settings: Settings) -> Page:
    terms, sets = host.room.terms, dict(settings.rule_sets)
    rules, as_settings = terms.rules, replace(settings, rules=terms.rules)
    lengths = list(dict.fromkeys((*_LENGTHS, settings.length, terms.length)))
    sizes = sorted(str(size) for size in CHOICES["players"] if int(size) >= len(host.room.members))
    presets = ((name, preset_name(name)) for name in PRESETS)
    body = [
        choices(
            "rule-players", _("Players, with you"), ((s, s) for s in sizes), str(rules.players)
        ),
        dropdown(
            "room-length",
            _("Length"),
            ((str(at), length_name(length)) for at, length in enumerate(lengths)),
            str(lengths.index(terms.length)),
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
        choices("preset", _("Ready-made rules"), presets, preset_of(rules)),
        *(
            button("room-set", name, id=f"room-set-{at}", data_value=name)
            for at, name in enumerate(sets)
        ),
        *map(rule_control, form(rules)),
        button("close", _("Done"), kind="primary", id="terms-done"),
    ]

    def set_rule(field: str, value: str) -> None:
        is_switch = field != "preset" and isinstance(CHOICES[field.removeprefix("rule-")][0], bool)
        changed = changes_for(as_settings, field, bool(value) if is_switch else value)
        host.set_terms(terms._replace(rules=changed["rules"]))

    actions: dict[str, Callable[[str], None]] = {
        **{
            field: partial(set_rule, field) for field in ("preset", *(f"rule-{r}" for r in CHOICES))
        },
        "room-set": lambda name: host.set_terms(
            terms._replace(rules=taking_up(as_settings, sets[name])["rules"])
        ),
        "room-length": lambda at: host.set_terms(terms._replace(length=lengths[int(at)])),
        "room-level": lambda level: host.set_terms(terms._replace(level=level)),
        "room-timer": lambda seconds: host.set_terms(terms._replace(timer=int(seconds))),
        "room-helps": lambda on: host.set_terms(terms._replace(helps=bool(on))),
    }
    return Page(_("Rules and seats"), body, actions=actions)
