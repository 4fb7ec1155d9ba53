"""The page on which a name is given, as plain values: it is also drawn before Python is up."""

from game.features.room.pages.intents import EntranceCommand
from game.features.setup.intents import ShareDevice
from game.formats.settings import Settings
from game.i18n.language import _
from game.ui.intents import Navigate, SettingBox
from game.ui.markup import Markup, button, face_choices, icon, round_button, tag


def room_head(title: str) -> Markup:
    home = round_button(Navigate.MENU, "to-menu", icon("home"), _("Menu"))
    return tag("header.room-head", home, tag("h1", title))


def relay_notice() -> str:
    return _(
        "Messages pass encrypted through public relays run by others, "
        "which see your network address but no name or card."
    )


def name_form(settings: Settings, hosting: bool, problem: str = "") -> list[Markup]:
    name = tag(
        "input",
        id="name",
        value=settings.name,
        data_input=SettingBox("name"),
        autocomplete="nickname",
        aria_describedby="name-error",
        enterkeyhint="go",
    )
    duty = _("Your device referees the match and knows every card, so keep this page open.")
    invited = _("A friend has kept you a seat for a game of President.")
    watch = button(EntranceCommand.WATCH, "watch", _("Just watch"), type="button")
    join = _("Open a room") if hosting else _("Sit down")
    form = tag(
        "form.panel",
        None if hosting else tag("p", invited),
        tag("label.field", tag("b", _("Your name")), name),
        tag("p.help.error", problem or None, id="name-error", role="alert"),
        face_choices(settings.face),
        tag("button.button.primary.large", join, id="join"),
        None if hosting else watch,
        tag("p.help", relay_notice(), f" {duty}" if hosting else None),
        data_submit=EntranceCommand.JOIN,
    )
    if not hosting:
        return [room_head(_("You are invited")), form]
    other_ways = tag(
        "div.actions",
        button(EntranceCommand.ASK_FOR_A_CODE, "have-code", _("I have a code")),
        button(ShareDevice.PAGE, "share-device", _("Share this device")),
    )
    return [room_head(_("Play with friends")), other_ways, form]
