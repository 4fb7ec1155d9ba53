"""The page “On this device”, which sets up a match for people who pass one device round."""

from collections.abc import Callable
from dataclasses import replace
from enum import auto

from game.features.setup.folds import sharing
from game.features.setup.form import table_numbers
from game.features.setup.starts import terms
from game.formats.settings import OPPONENTS, Settings
from game.i18n.language import _
from game.i18n.names import animal_name
from game.i18n.switches import cards_note
from game.match.typed_names import tidy_name
from game.storage.profile import Profile
from game.ui.controls import tie
from game.ui.dialog import Dialog, Page
from game.ui.dom import Node, by_id, h
from game.ui.intents import Command, DataIntent
from game.ui.widgets import avatar, button, choices, icon_button, typed_name


class _DeviceCommand(Command):
    ADD = auto()
    DEAL = auto()


class _RemovePerson(DataIntent):
    seat: int


class _ChooseSeats(DataIntent):
    count: str


class _NamePerson(DataIntent):
    seat: int
    text: str


class _PersonBox(DataIntent):
    """A person's box that is yet to be given its text."""

    seat: int

    def __call__(self, text: str) -> _NamePerson:
        return _NamePerson(self.seat, text)


class DevicePage:
    """Keeps the names in the settings, but leaves the menu's own match as one against bots."""

    def __init__(self, profile: Profile, dialog: Dialog, deal: Callable[[Settings], None]) -> None:
        """Take the people from the names last used. `deal` is given the match's settings."""
        self._profile, self._dialog, self._deal = profile, dialog, deal
        self._friends = [name for name in profile.settings.friends if name] or [""]
        self._seats = profile.settings.rules.players

    @property
    def _settings(self) -> Settings:
        """Those that would begin this match."""
        settings, friends = self._profile.settings, len(self._friends)
        return replace(
            settings,
            rules=settings.rules.with_changes({"players": max(self._seats, friends + 1)}),
            people=tuple(at < friends for at in range(OPPONENTS)),
            friends=(*self._friends, *[""] * (OPPONENTS - friends)),
        )

    def draw(self) -> Page:
        settings, count = self._settings, len(self._friends) + 1
        people = [
            self._person(seat, player.face, player.name)
            for seat, player in enumerate(settings.players[:count])
        ]
        add = button(_DeviceCommand.ADD, _("Add a person"), id="more-people")
        sizes = [str(size) for size in table_numbers() if size >= count]
        bots = _("Bots take the empty seats.") if settings.rules.players > count else ""
        seats = choices(
            "seats",
            _("Seats"),
            ((size, size) for size in sizes),
            str(settings.rules.players),
            f"{bots} {cards_note(settings.rules)}".strip(),
            _ChooseSeats,
        )
        body = [
            h(
                "fieldset.field.sharers",
                h("legend", _("Who is playing, in the order in which you sit")),
                *people,
                add if count <= OPPONENTS else None,
            ),
            seats,
            *sharing(settings, "device-"),
        ]
        footer = (
            h("p.help.error", id="people-error", role="alert"),
            button(
                _DeviceCommand.DEAL,
                _("Deal"),
                " ",
                h("small", terms(settings), id="device-rules"),
                kind="primary",
                id="deal-here",
            ),
        )
        return Page(_("On this device"), body, handler=self._act, footer=footer)

    def _person(self, seat: int, face: str, name: str) -> Node:
        label = _("Name of person {n}").format(n=seat + 1) if seat else _("Your name")
        box = h("input", id=f"person-{seat}", value=name, data_input=tie(_PersonBox(seat)))
        box.set(placeholder=animal_name(face), aria_label=label, autocomplete="off")
        row = h("div.sharer", avatar(face), box)
        if seat and len(self._friends) > 1:
            label = _("Remove person {n}").format(n=seat + 1)
            row.add(icon_button(_RemovePerson(seat), "close", label, id=f"remove-person-{seat}"))
        return row

    def _act(self, intent: _DeviceCommand | _RemovePerson | _ChooseSeats | _NamePerson) -> None:
        match intent:
            case _NamePerson(seat):
                self._rename(seat)
            case _DeviceCommand.ADD:
                self._friends = [*self._friends, ""][:OPPONENTS]
                self._dialog.refresh()
                by_id(f"person-{len(self._friends)}").element.focus()
            case _RemovePerson(seat):
                del self._friends[seat - 1]
                self._keep_names()
                self._dialog.refresh()
                by_id("more-people").focus()
            case _ChooseSeats(count):
                self._seats = int(count)
                self._dialog.refresh()
            case _DeviceCommand.DEAL:
                self._deal_if_named_apart()

    def _rename(self, seat: int) -> None:
        name = tidy_name(typed_name(f"person-{seat}"))
        by_id("people-error").fill()
        if seat:
            self._friends[seat - 1] = name
            self._keep_names()
        else:
            self._profile.change(name=name)

    def _keep_names(self) -> None:
        self._profile.change(friends=self._settings.friends, people=(False,) * OPPONENTS)

    def _deal_if_named_apart(self) -> None:
        """Deal, unless the cover could not tell two people apart."""
        people = self._settings.players[: len(self._friends) + 1]
        if len({(p.name or animal_name(p.face)).casefold() for p in people}) < len(people):
            by_id("people-error").text(_("Two people have the same name. Change one."))
        else:
            self._keep_names()
            self._deal(self._settings)
