"""The current language. English is the source text; the others are gettext catalogues."""

import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from game import data

LANGUAGES = {"es": "Español", "en": "English", "fr": "Français"}
SOURCE = "en"
CATALOGUES = Path(__file__).with_name("locale")


class _Current:
    code = SOURCE
    catalogue = NullTranslations()


class Formatter:
    """Writes lists and numbers in English, for the commands."""

    def listed(self, words: list[str]) -> str:
        return f"{', '.join(words[:-1])} and {words[-1]}"

    def number(self, value: float, digits: int) -> str:
        return f"{value:,.{digits}f}"


formatter = Formatter()
"""The page puts the browser's `Intl` in its place, and the build puts Babel."""


def files_for(code: str) -> list[Path]:
    """List what must have been downloaded before a language can be used."""
    return [] if code == SOURCE else [CATALOGUES / f"{code}.mo"]


def use(code: str, compiled: Path = CATALOGUES) -> None:
    """Switch language. `compiled` is the folder of the `.mo` files, which the build writes."""
    if code == SOURCE:
        _Current.catalogue = NullTranslations()
    else:
        _Current.catalogue = GNUTranslations(BytesIO(data.source.read(compiled / f"{code}.mo")))
    _Current.code = code


def current() -> str:
    """Give the code of the language in use."""
    return _Current.code


def locale() -> str:
    """Name the usual region of the current language. The English of the game is British."""
    return "en_GB" if current() == SOURCE else current()


def best(wishes: Iterable[str]) -> str:
    """Pick the first of the tags, such as ``fr-CA``, that the game speaks."""
    codes = (wish[:2].lower() for wish in wishes if not wish[2:3].isalpha())
    return next((code for code in codes if code in LANGUAGES), SOURCE)


def _(message: str) -> str:
    return _Current.catalogue.gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _Current.catalogue.ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    return _Current.catalogue.pgettext(context, message)


def decimal(value: float, digits: int) -> str:
    """Write a number as the language does, with `digits` decimal places."""
    return formatter.number(value, digits)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    """Join words as "a, b and c"."""
    words = [*items]
    return formatter.listed(words) if words[1:] else words[0]


_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"


def isolated(text: str) -> str:
    """Fence off each run of right-to-left words, so that it cannot reorder the text around it."""
    if text.isascii() or max(text) < "\u0590":
        return text
    run = f"[{_RIGHT_TO_LEFT}](?:[ '’\u200c\u200d-]?[{_RIGHT_TO_LEFT}])*"
    return re.sub(run, "\u2067\\g<0>\u2069", text)
