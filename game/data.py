"""Reading the package's data files, which in the browser lie inside a zip archive."""

from pathlib import Path
from typing import Any


def read_data(path: Path) -> bytes:
    loader: Any = __spec__.loader
    return bytes(loader.get_data(str(path)))
