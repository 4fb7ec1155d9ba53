"""What only a room needs, fetched when one is wanted."""

import sys
from collections.abc import Callable
from pathlib import Path
from zipimport import zipimporter

from pyscript import window

import game.ui
from game.ui.browser import when_settled
from game.ui.dom import Js

_MODULES = Path("room-modules.zip").resolve()


def load_room(then: Callable[[Js | None], object]) -> None:
    """Make `game.room` and `game.ui.room` importable, and give the channel, or None on failure."""

    def arrived(loaded: bool, room: Js) -> None:
        if loaded and str(_MODULES) not in sys.path:
            _install(room.archive.to_bytes())
        then(room.script if loaded else None)

    when_settled(window.presidente.loadRoom(), arrived)


def _install(data: bytes) -> None:
    (archive := Path("room.zip")).write_bytes(data)
    _MODULES.write_bytes(zipimporter(str(archive)).get_data("modules.zip"))
    sys.path.append(str(_MODULES))
    game.__path__.append(str(_MODULES / "game"))
    game.ui.__path__.append(str(_MODULES / "game" / "ui"))
