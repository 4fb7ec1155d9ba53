"""Text as people really save and paste it."""

import codecs
import re
import unicodedata

from game.records.errors import Cause, FormatError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a")
)


def within(size: int, limit: int) -> None:
    if size > limit:
        raise FormatError(
            Cause.TOO_BIG, limit=f"{limit // 1000} KB" if limit < 1e6 else f"{limit // 10**6} MB"
        )


def decoded(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with a mark or not; anything else as Windows-1252."""
    codec = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if codec is None and data[:400].count(0) > len(data[:400]) / 4:
        codec = "utf-16-be" if data[:400:2].count(0) > data[1:400:2].count(0) else "utf-16-le"
    if codec:
        return data.decode(codec, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def plain_lines(text: str) -> list[str]:
    """Split into lines, with one kind of space, nothing invisible, and no quoting from an email."""
    lines = re.split(r"\r*\n|\r|\u2028|\u2029", text.translate(_INVISIBLE))
    return [" ".join(unicodedata.normalize("NFKC", line).split()).lstrip("> ") for line in lines]
