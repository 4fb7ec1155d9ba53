"""What a first hand does not need: data and modules that arrive while it is being played."""

import sys
import zlib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipfile import ZipFile
from zipimport import zipimporter

from pyodide.ffi import JsException
from pyscript import window

from game import data
from game.ports import Clock, Work
from game.slices import Sliced
from game.ui.browser import when_settled
from game.ui.dom import Js

_PAGES, _ROOM = Path("pages.zip").resolve(), Path("room.zip").resolve()
_DEALT = 1.0
"""Seconds after the start, by when a first deal has landed."""


class _Downloads(data.Source):
    def read(self, path: Path) -> bytes:
        """Nothing can go on without the file, so the page says why and offers to try again."""
        try:
            return zlib.decompress(window.presidente.file(path.name).now().to_bytes())
        except (JsException, zlib.error) as error:
            kind = "missing" if isinstance(error, zlib.error) else "network"
            window.presidente.fail(kind, f"{path.name}: {error}")
            raise

    def when_ready(self, path: Path, then: Callable[[], object]) -> None:
        when_settled(window.presidente.file(path.name).soon(), lambda came, _value: came and then())


class _Modules:
    """Finds the game's modules that the first archive lacks."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if not name.startswith("game."):
            return None
        is_room = name.endswith(".room")
        folder = _unpacked(_ROOM if is_room else _PAGES).joinpath(*name.split(".")[:-1])
        return zipimporter(str(folder)).find_spec(name)


@cache
def _unpacked(archive: Path) -> Path:
    archive.write_bytes(data.source.read(archive))
    # It also holds the standard modules that only its own need.
    sys.path.append(str(archive))
    return archive


def install() -> None:
    data.source = _Downloads()
    sys.meta_path.append(_Modules())


def importing() -> Work[None]:
    """One module a slice. By name, the lower layers come first, so none brings many with it."""
    with ZipFile(_unpacked(_PAGES)) as archive:
        paths = [path for path in archive.namelist() if path.startswith("game/")]
    for path in paths:
        yield True
        import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def import_ahead(clock: Clock) -> None:
    """Spare the first hint, and the first page opened, a wait for their modules."""

    def begin() -> None:
        Sliced(clock, importing(), lambda: True, lambda _done: None)

    clock.later(_DEALT, lambda: data.source.when_ready(_PAGES, begin))


def load_room(then: Callable[[Js | None], object]) -> None:
    """Fetch all that a room needs, and give its channel, or None on failure."""
    when_settled(window.presidente.loadRoom(), lambda came, script: then(script if came else None))
