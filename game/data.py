"""The files that the page downloads late: modules, weights, catalogues and puzzles."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeAlias

MODULES = Path("pages.zip")
"""The modules that a first hand does not need. They can be imported once this is here."""
ROOM = Path("room.zip")
"""The same for a room's modules. Its script and its styles come with it."""
PUZZLES = tuple(
    Path(__file__).parent / "features/coach" / f"{n}.txt" for n in ("puzzles", "rule_puzzles")
)

Files: TypeAlias = Collection[Path]
Cancel: TypeAlias = Callable[[], None]


class Source:
    """Provides the late files. This one reads the disk, where they always are."""

    def has(self, files: Files) -> bool:
        return True

    def read(self, path: Path) -> bytes:
        """Give the contents of a file that this source has."""
        return path.read_bytes()

    def prefetch(self, files: Files, then: Callable[[], object]) -> None:
        """Call `then` once the files are here. The player is shown no wait and no failure."""
        then()

    def request(self, files: Files, then: Callable[[], object], retry: bool = False) -> Cancel:
        """Call `then` once the files are here. The player is shown the wait, and any failure."""
        then()
        return lambda: None


source = Source()
"""The page puts its downloads in place of this."""


class Download:
    """Waits for one set of files at a time: starting it again forgets the one before."""

    def __init__(self) -> None:
        self._cancel: Cancel = lambda: None

    def start(self, files: Files, then: Callable[[], object], retry: bool = False) -> None:
        """Call `then` at once if the files are here, and otherwise when they are."""
        self.cancel()
        if source.has(files):
            then()
        else:
            self._cancel = source.request(files, then, retry)

    def cancel(self) -> None:
        self._cancel()
