"""Names as players type them, in any script and with any emoji."""

import re

LONGEST_NAME = 20

_UNWANTED = re.compile(
    "[\0-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff]"
)
"""Controls, and the marks that would turn round the text beside a name."""

_ATTACHED = "\u0300-\u036f\u200c\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_LETTER = re.compile(f"(?:[\U0001f1e6-\U0001f1ff]{{2}}|.)(?:[{_ATTACHED}]|\u200d.?){{0,10}}")
"""A flag or a character, with its accents, its skin tone and whatever is joined to it."""


def letters(text: str) -> list[str]:
    """Split text into what a reader sees as single characters."""
    return _LETTER.findall(text)


def shortened(text: str, most: int) -> str:
    """Keep the first `most` letters, and cut none in two."""
    return "".join(letters(text[: 22 * most])[:most])


def tidy_name(text: str) -> str:
    """Keep a name to one short line."""
    return shortened(_UNWANTED.sub("", " ".join(text.split())).strip(), LONGEST_NAME).strip()
