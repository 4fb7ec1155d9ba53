"""Imports the modules that a first hand does not need, from archives that are downloaded late."""

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipfile import ZipFile
from zipimport import zipimporter

from game import data
from game.ports import Clock
from game.tasks import pause
from game.ui.downloads import Downloads

_DEALT = 1.0
"""Seconds after the start, by when a first deal has landed."""


class _LateModuleFinder:
    """Finds the game's modules that the first archive lacks."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if not name.startswith("game."):
            return None
        is_room = name.startswith("game.features.room.")
        folder = _unpacked(data.ROOM if is_room else data.MODULES).joinpath(*name.split(".")[:-1])
        return zipimporter(str(folder)).find_spec(name)


@cache
def _unpacked(name: Path) -> Path:
    archive = name.resolve()
    archive.write_bytes(data.source.read(archive))
    # It also holds the standard modules that only its own need.
    sys.path.append(str(archive))
    return archive


def install(clock: Clock) -> None:
    data.source = Downloads(clock)
    sys.meta_path.append(_LateModuleFinder())


async def _import_all() -> None:
    """Import one module at a time, so that frames are drawn between them."""
    with ZipFile(_unpacked(data.MODULES)) as archive:
        paths = [path for path in archive.namelist() if path.startswith("game/")]
    # The features come last, since each of their modules would bring many others with it.
    for path in sorted(paths, key=lambda path: path.startswith("game/features/")):
        await pause()
        import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def import_ahead(clock: Clock) -> None:
    """Spare the first hint, and the first page opened, a wait for their modules."""

    def begin() -> None:
        clock.spawn(_import_all())

    clock.later(_DEALT, lambda: data.source.prefetch([data.MODULES], begin))
