"""The gettext catalogues: extracted from the source, kept as .po, compiled to .mo."""

import shutil
from pathlib import Path

from babel.lists import format_list
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import format_decimal

from game.i18n import language
from game.i18n.language import CATALOGUES, LANGUAGES, SOURCE
from tools.bootstrap import ROOT
from tools.site.files import cached

TRANSLATED = [code for code in LANGUAGES if code != SOURCE]
_KEYWORDS = {**DEFAULT_KEYWORDS, "Nn_": (1, 2)}


class BabelFormatter(language.Formatter):
    """Writes lists and numbers as the browser's `Intl` does, where there is no browser."""

    def listed(self, words: list[str]) -> str:
        return format_list(words, locale=language.locale())

    def number(self, value: float, digits: int) -> str:
        return format_decimal(value, f"#,##0.{'0' * digits}".rstrip("."), language.locale())


def extract() -> Catalog:
    template = Catalog()
    found = extract_from_dir(ROOT / "game", keywords=_KEYWORDS)
    for _file, _line, message, _comments, context in found:
        template.add(message, context=context)
    return template


def read(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def update() -> dict[str, int]:
    """Merge the source text into each catalogue, and count what is left to translate."""
    missing = {}
    for code in TRANSLATED:
        catalogue = read(code)
        template = extract()
        template.creation_date = catalogue.creation_date
        catalogue.update(template, no_fuzzy_matching=True)
        with (CATALOGUES / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        missing[code] = sum(not is_translated(message) for message in catalogue if message.id)
    return missing


def compile_into(folder: Path) -> None:
    sources = [Path(__file__), *(CATALOGUES / f"{code}.po" for code in TRANSLATED)]
    shutil.copytree(cached("locale", sources, _compile), folder, dirs_exist_ok=True)


def _compile(folder: Path) -> None:
    for code in TRANSLATED:
        with (folder / f"{code}.mo").open("wb") as file:
            write_mo(file, read(code))
