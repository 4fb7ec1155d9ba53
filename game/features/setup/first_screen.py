"""The first screen, as plain values: the build draws a newcomer's from these too."""

from game.features.profile.intents import ProfileCommand
from game.features.setup.intents import MenuCommand
from game.features.setup.menu_content import MenuContent
from game.features.setup.starts import starts, terms
from game.formats.settings import Settings
from game.i18n.boot import boot_texts
from game.i18n.language import _
from game.match.faces import line_up
from game.rules.titles import Title
from game.ui.feature import MenuEntry
from game.ui.markup import Markup, avatar, button, icon, round_button, tag

_HATS = (Title.PRESIDENT, Title.MINISTER, Title.WORKER, Title.VAGABOND)


def first_screen(content: MenuContent) -> Markup:
    settings = content.settings
    rules = button(
        MenuCommand.SETUP,
        "open-setup",
        icon("settings"),
        tag("span", terms(settings)),
        " ",
        tag("small", _("Change")),
        kind="rules-line",
    )
    tiles = [_entry(entry, "tile") for entry in content.entries]
    face = avatar(settings.face, outfit=settings.outfit)
    return tag(
        "div.poster",
        _masthead(settings),
        tag(
            "div.entrances",
            tag("div.panel", tag("div.starts", *starts(settings, content.saved)), rules),
            tag("div.tiles", *tiles),
            *(_entry(entry, "quiet.extra") for entry in content.extras),
        ),
        tag(
            "div.corners",
            round_button(ProfileCommand.OPEN, "open-profile", face, _("Profile")),
            round_button(MenuCommand.MORE, "open-more", icon("more"), _("More")),
        ),
        tag("p.offline", icon("check"), boot_texts()["offline"]),
        id="menu",
    )


def _masthead(settings: Settings) -> Markup:
    words, (own, *rivals) = boot_texts(), line_up(settings.face, then=settings.rivals)
    cast = (
        avatar(own, _HATS[0].value, settings.outfit),
        *(avatar(face, hat.value) for face, hat in zip(rivals, _HATS[1:], strict=False)),
    )
    return tag(
        "header.masthead",
        tag("span.logo"),
        tag("h1", words["title"]),
        tag("p", words["tagline"]),
        tag("div.cast", *cast),
    )


def _entry(entry: MenuEntry, kind: str) -> Markup:
    badge = (" ", tag("small", entry.badge)) if entry.badge else ()
    label = icon(entry.icon), tag("span", entry.label), *badge
    marks = {"data_awaited": entry.is_awaited, "data_due": entry.is_due}
    return button(entry.intent, entry.id, *label, kind=kind, title=entry.tooltip or None, **marks)
