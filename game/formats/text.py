"""Text as people really save and paste it."""

import json
import re

from game.formats.errors import Cause, FormatError

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\xad\x1a]")


def refuse_beyond(size: int, limit: int) -> None:
    """Refuse data of more than `limit` bytes or characters."""
    if size > limit:
        raise FormatError(
            Cause.TOO_BIG, limit=f"{limit // 1000} KB" if limit < 1e6 else f"{limit // 10**6} MB"
        )


def decoded(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, and anything else as Windows-1252."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def visible(text: str) -> str:
    """Drop the invisible characters that mail and chat apps add."""
    return _INVISIBLE.sub("", text)


def unquoted_lines(text: str) -> list[str]:
    """Split into lines, with one kind of space and no quoting from an email."""
    lines = re.split(r"[\r\n\u2028\u2029]", re.sub(r"(?<!\r)\r+\n", "\n", text))
    return [" ".join(line.split()).lstrip("> ") for line in lines]
