"""The settings that hold for the whole page: its language, and how cards are named and coloured."""

from collections.abc import Callable

from pyscript import document, window

from game import data
from game.formats.settings import Settings
from game.i18n import language
from game.i18n.boot import boot_texts
from game.i18n.cards import use_letters
from game.ui.address import query
from game.ui.banners import Banners


def apply_settings(settings: Settings, banners: Banners, redraw: Callable[[], None]) -> None:
    """Apply them. A language still to be downloaded is taken up by `redraw` when it has come."""
    use_letters(settings.letters)
    document.body.toggleAttribute("data-four-colours", settings.four_colours)
    wishes = [query().get("lang", ""), settings.language]
    code = language.best([*wishes, *window.navigator.languages])
    if data.source.has(files := language.files_for(code)):
        language.use(code)
    else:
        data.source.prefetch(files, redraw)
    document.documentElement.lang = language.current()
    document.title = boot_texts()["title"]
    banners.refresh()
