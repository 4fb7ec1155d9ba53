"""What the buttons do inside a room."""

from collections.abc import Callable

from game.features.room.host import Host
from game.features.room.pages.connection import Connection
from game.features.room.pages.terms import RoomRulesPage
from game.i18n.language import _
from game.i18n.names import Names
from game.storage.profile import Profile
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import by_id
from game.ui.pages import question, rules_page
from game.ui.screens import Screens
from game.ui.widgets import button

Actions = dict[str, Callable[[str], None]]


def room_actions(
    line: Connection, profile: Profile, screens: Screens, leave: Callable[[], None]
) -> Actions:
    sheet = screens.sheet

    def open_rules(_value: str) -> None:
        if (told := line.guest.told) and (room := told.room):
            rules, length = room.terms.rules, room.terms.length
            sheet.open(lambda: rules_page(rules, length, Names(profile.settings)))

    def ask_to_leave(_value: str) -> None:
        if line.host:
            words = (_("End the room?"), _("The match stops for everyone."), _("End the room"))
        else:
            words = (_("Leave the room?"), _("A bot takes your seat."), _("Leave the room"))
        sheet.open(lambda: _question(*words, leave))

    return {
        "copy-invite": lambda _value: _copy(),
        "send-invite": lambda _value: browser.send(by_id("invite").element.value),
        "room-rules": open_rules,
        "ask-to-leave": ask_to_leave,
        **(_host_actions(line.host, profile, screens) if line.host else {}),
    }


def _host_actions(host: Host, profile: Profile, screens: Screens) -> Actions:
    sheet = screens.sheet

    def deal(_value: str) -> None:
        screens.put(None, "waiting")
        host.deal()

    def move_on(id_: str) -> None:
        if id_ in (seats := host.room.seats):
            host.swap_seats(seats.index(id_), (seats.index(id_) + 1) % len(seats))

    def ask_to_remove(id_: str) -> None:
        def remove() -> None:
            sheet.back()
            host.remove(id_)

        if member := host.room.member(id_):
            title = _("Remove {name}?").format(name=member.name)
            sheet.open(lambda: _question(title, _("A bot takes their seat."), _("Remove"), remove))

    def to_lobby(_value: str) -> None:
        sheet.close()
        host.back_to_the_lobby()

    return {
        "deal": deal,
        "room-terms": lambda _value: sheet.open(RoomRulesPage(host, profile.settings, sheet)),
        "room-locked": lambda on: host.lock(bool(on)),
        "move-on": move_on,
        "ask-to-remove": ask_to_remove,
        "stand-in": host.stand_in,
        "to-lobby": to_lobby,
    }


def _question(title: str, text: str, answer: str, then: Callable[[], None]) -> Page:
    page = question(
        title,
        text,
        button("close", _("Cancel"), id="keep", autofocus=True),
        button("confirm", answer, kind="primary", id="confirm"),
    )
    return page._replace(actions={"confirm": lambda _value: then()})


def _copy() -> None:
    box, status = by_id("invite"), by_id("invite-status")
    box.element.select()
    by_hand = _("The text is selected: copy it from the box.")
    browser.copy(box.element.value, lambda done: status.text(_("Copied") if done else by_hand))
