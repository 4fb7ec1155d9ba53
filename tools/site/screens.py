"""The screens that the page draws before Python is up, as a newcomer first sees them."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import cast

from game.features import load_features
from game.features.room.feature import RoomFeature
from game.features.room.name_form import name_form
from game.features.setup.first_screen import first_screen
from game.features.setup.menu_content import menu_content
from game.i18n import language
from game.ports import Database
from game.storage.profile import Profile
from game.ui.markup import tag
from tools.site.catalogues import BabelFormatter


class _Newcomer:
    """The storage and the world of someone who has never played."""

    def get(self, key: str) -> None:
        return None

    def names(self) -> list[str]:
        return []

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def new_seed(self) -> str:
        return ""

    def time(self) -> int:
        return 0

    def today(self) -> date:
        return date.today()

    def day_of(self, time: int) -> date:
        return date.fromtimestamp(time)


def each_language(catalogues: Path) -> Iterator[str]:
    """Take up each language in turn, and give its code."""
    language.formatter = BabelFormatter()
    for code in language.LANGUAGES:
        language.use(code, catalogues)
        yield code
    language.use(language.SOURCE)


def early_screens(has_rooms: bool) -> dict[str, object]:
    """Give them in the present language, under the names that early.js knows."""
    features = [one for one in load_features() if has_rooms or not isinstance(one, RoomFeature)]
    profile = Profile(_Newcomer(), cast("Database", None), _Newcomer(), print, features)
    screens = {"first": first_screen(menu_content(profile, features))}
    for name, hosting in {"invited": False, "hosting": True}.items() if has_rooms else ():
        screens[name] = tag("div.poster.room", *name_form(profile.settings, hosting), id="room")
    return {name: screen.as_json() for name, screen in screens.items()}
