"""The player's face and name, and the page that changes them."""

from game.features.coach.intents import CoachCommand
from game.features.history.intents import HistoryCommand
from game.features.profile.intents import ProfileCommand, Rename
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import Names
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Navigate, OpenBackup
from game.ui.widgets import avatar, button, face_choices, icon


def heading(settings: Settings) -> Node:
    edit = button(ProfileCommand.EDIT, _("Name and face"), kind="quiet", id="edit-profile")
    name = h("h3", Names(settings).seat(0), id="profile-name")
    return h("div.identity", avatar(settings.face, outfit=settings.outfit), h("div", name, edit))


def further_pages() -> Node:
    return h(
        "div.actions.further",
        button(HistoryCommand.GAMES, icon("history"), _("My games"), id="profile-games"),
        button(ProfileCommand.STATISTICS, icon("chart"), _("Statistics"), id="open-statistics"),
        button(CoachCommand.HABIT, _("A habit to work on"), id="profile-habit"),
        button(OpenBackup.PAGE, _("Backup"), id="profile-backup"),
    )


def edit_page(settings: Settings) -> Page:
    box = h("input", id="own-name", value=settings.name, data_input=tie(Rename))
    box.set(autocomplete="nickname", placeholder=_("You"), enterkeyhint="done")
    name = h("form", h("label.row", h("span", _("Your name")), box), data_submit=tie(Navigate.BACK))
    done = button(Navigate.BACK, _("Done"), kind="primary", id="profile-done")
    return Page(_("Name and face"), [name, face_choices(settings.face), done], "question")
