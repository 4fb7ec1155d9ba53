"""The settings that hold for the whole page: its language, and how cards are named and coloured."""

from pyscript import document, window

from game.i18n import language
from game.i18n.boot import boot_texts
from game.i18n.cards import use_letters
from game.records.settings import Settings
from game.ui.address import query
from game.ui.banners import Banners


def apply_settings(settings: Settings, banners: Banners) -> None:
    use_letters(settings.letters)
    document.body.toggleAttribute("data-four-colours", settings.four_colours)
    wishes = [query().get("lang", ""), settings.language]
    language.use(language.best([*wishes, *window.navigator.languages]))
    document.documentElement.lang = language.current()
    document.title = boot_texts()["title"]
    banners.refresh()
