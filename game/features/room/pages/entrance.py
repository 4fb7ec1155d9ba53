"""The pages outside a room: where a name is given, the wait to get in, and each obstacle."""

from game.features.room.name_form import name_form, relay_notice, room_head
from game.features.room.pages.intents import EntranceCommand, GuestCommand
from game.features.room.words import Obstacle, obstacle_words
from game.formats.settings import Settings
from game.i18n.language import _
from game.ui.controls import drawn, tie
from game.ui.dom import Node, flag, h
from game.ui.pages import language_choices
from game.ui.widgets import button


def frame(title: str, *parts: Node | None) -> list[Node]:
    """Put `parts` under a heading with a button to the menu."""
    return [drawn(room_head(title)), *(part for part in parts if part)]


def name_page(settings: Settings, hosting: bool, problem: str) -> list[Node]:
    footer = h("footer", relay_test_button(), language_choices("menu-language"))
    return [*map(drawn, name_form(settings, hosting, problem)), footer]


def code_box() -> Node:
    box = h("input", id="code", inputmode="numeric", autocomplete="off", enterkeyhint="go")
    return box.set(aria_describedby="code-error", maxlength=60, placeholder="123 456 789 012 345")


def code_page(box: Node, problem: str, is_asking: bool) -> list[Node]:
    go = _("Looking for the room…") if is_asking else _("Find the room")
    form = h(
        "form.panel",
        h("label.field", h("b", _("The room’s code")), box),
        h("p.help.error", problem, id="code-error", role="alert"),
        h("button.button.primary.large", go, id="enter-code", aria_disabled=flag(is_asking)),
        h("p.help", _("It is on your friends’ screens, beside the QR code."), " ", relay_notice()),
        data_submit=tie(EntranceCommand.ENTER_CODE),
    )
    footer = h("footer", relay_test_button(), language_choices("menu-language"))
    return frame(_("Join a room"), form, footer)


def relay_test_button() -> Node:
    label = _("Test the connection")
    return button(EntranceCommand.TEST_RELAYS, label, kind="quiet", id="test-relays")


def wait(text: str) -> list[Node]:
    panel = h(
        "div.panel", h("p", text, id="room-status", role="status"), h("progress", aria_label=text)
    )
    return frame(_("Play with friends"), panel, relay_test_button())


def obstacle_page(obstacle: Obstacle, can_carry_on: bool) -> list[Node]:
    heading, advice = obstacle_words(obstacle)
    ways = {
        Obstacle.INSECURE: button(EntranceCommand.GO_SECURE, _("Open with https"), id="go-secure"),
        Obstacle.OTHER_VERSION: button(EntranceCommand.RELOAD, _("Reload"), id="reload"),
        Obstacle.OTHER_TAB: button(EntranceCommand.REJOIN, _("Play here"), id="take-over"),
        Obstacle.REPLACED: button(EntranceCommand.REJOIN, _("Play here"), id="take-over"),
    }
    way = ways.get(obstacle) or button(
        EntranceCommand.HOST_ANEW, _("Open a room of my own"), id="host-anew"
    )
    actions = h(
        "div.actions",
        carry_on_button() if can_carry_on else way,
        button(EntranceCommand.GIVE_UP, _("Play against bots"), id="give-up"),
    )
    panel = h("div.panel", h("h2", heading), h("p", advice), actions, id="obstacle", role="alert")
    is_silent = obstacle in (Obstacle.UNKNOWN, Obstacle.HOST_AWAY)
    leave = button(GuestCommand.LEAVE, _("Leave the room"), kind="quiet", id="leave-room")
    return frame(
        _("Play with friends"),
        panel.set(data_obstacle=obstacle.name.lower()),
        leave if obstacle is Obstacle.HOST_AWAY else None,
        relay_test_button() if is_silent else None,
    )


def carry_on_button() -> Node:
    return button(GuestCommand.CARRY_ON, _("Carry on as the host"), id="carry-on")
