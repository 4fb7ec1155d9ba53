"""The pages outside a room: where a name is given, the wait to get in, and each obstacle."""

from game.features.room.pages.intents import EntranceCommand
from game.features.room.words import Obstacle, obstacle_words
from game.formats.settings import Settings
from game.i18n.language import _
from game.ui.controls import tie
from game.ui.dom import Node, h
from game.ui.intents import Navigate, SettingBox
from game.ui.pages import language_choices
from game.ui.widgets import button, face_choices, icon_button


def frame(title: str, *parts: Node | None) -> list[Node]:
    """Put `parts` under a heading with a button to the menu."""
    home = icon_button(Navigate.MENU, "home", _("Menu"), id="to-menu")
    return [h("header.room-head", home, h("h1", title)), *(part for part in parts if part)]


def name_page(settings: Settings, hosting: bool, problem: str) -> list[Node]:
    name = h(
        "input",
        id="name",
        value=settings.name,
        data_input=tie(SettingBox("name")),
        autocomplete="nickname",
    )
    name.set(aria_describedby="name-error", enterkeyhint="go")
    carriers = _(
        "Messages pass encrypted through public relays run by others, "
        "which see your network address but no name or card."
    )
    duty = _("Your device referees the match and knows every card, so keep this page open.")
    form = h(
        "form.panel",
        h("label.field", h("b", _("Your name")), name),
        h("p.help.error", problem, id="name-error", role="alert"),
        face_choices(settings.face),
        h("button.button.primary.large", _("Open a room") if hosting else _("Sit down"), id="join"),
        h("p.help", carriers, " ", duty if hosting else None),
        data_submit=tie(EntranceCommand.JOIN),
    )
    title = _("Play with friends") if hosting else _("You are invited")
    return frame(title, form, h("footer", language_choices("menu-language")))


def wait(text: str) -> list[Node]:
    panel = h(
        "div.panel", h("p", text, id="room-status", role="status"), h("progress", aria_label=text)
    )
    return frame(_("Play with friends"), panel)


def obstacle_page(obstacle: Obstacle, can_carry_on: bool) -> list[Node]:
    heading, advice = obstacle_words(obstacle)
    ways = {
        Obstacle.INSECURE: button(EntranceCommand.GO_SECURE, _("Open with https"), id="go-secure"),
        Obstacle.OTHER_VERSION: button(EntranceCommand.RELOAD, _("Reload"), id="reload"),
        Obstacle.OTHER_TAB: button(EntranceCommand.REJOIN, _("Play here"), id="take-over"),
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
    return frame(_("Play with friends"), panel.set(data_obstacle=obstacle.name.lower()))


def carry_on_button() -> Node:
    return button(EntranceCommand.CARRY_ON, _("Open a new room from this score"), id="carry-on")
