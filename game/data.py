"""The package's data files: weights, catalogues and puzzles."""

from collections.abc import Callable
from pathlib import Path


class Source:
    def read(self, path: Path) -> bytes:
        return path.read_bytes()

    def when_ready(self, path: Path, then: Callable[[], object]) -> None:
        """Call `then` once `read` would not have to wait."""
        then()


source = Source()
"""The page puts downloads in its place, since a first hand needs few of these files."""
