"""The game's links and codes, found in whatever a player has pasted."""

import re
from itertools import islice, pairwise
from urllib.parse import parse_qsl, unquote

from game.formats import backup
from game.formats.deal_file import LARGEST, read_deal_file
from game.formats.deal_file.lines import has_header
from game.formats.errors import Cause, FormatError
from game.formats.hand_code import checked, read_code
from game.formats.links import BREAKS, CODES, INVITE, PAGES, PUNCTUATION, read_parameters
from game.formats.text import decoded, refuse_beyond, unquoted_lines, visible
from game.rules.hand import Hand

_WRAPS_FROM, _REDIRECTS, _MOST_CODES = 60, 3, 20
_PICTURE = rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:he[iv][cx]|m[is]f1|avif)"


def file_text(data: bytes) -> str:
    """Decode a file chosen as a deal. One byte past the limit is enough to refuse it."""
    if re.match(_PICTURE, data):
        raise FormatError(Cause.A_PICTURE)
    _refuse_backup(decoded(data[:LARGEST]))
    refuse_beyond(len(data), LARGEST)
    return decoded(data)


def _refuse_backup(text: str) -> None:
    if re.match(r"\ufeff?\s*\{", text) and re.search(rf'"format":\s*"{backup.FORMAT}"', text):
        raise FormatError(Cause.A_BACKUP)


def read_query(search: str) -> dict[str, str]:
    return read_parameters(parse_qsl(search.removeprefix("?"), keep_blank_values=True))


def pasted_link(text: str) -> dict[str, str] | None:
    """Find the parameters of the game's link, or a bare code. A deal file has none.

    Raises FormatError for a backup, which is full of codes.
    """
    text = text[:LARGEST]
    _refuse_backup(text)
    if has_header(text):
        return None
    if invite := re.search(f"#({INVITE}[0-9A-Za-z]*)", "".join(visible(text).split())):
        return {"room": invite[1]}
    lines = [line for line in unquoted_lines(BREAKS.sub("", text)) if line]
    wrapped, joined = _links(_unwrapped(lines)), _links("".join(lines))
    # A code has a length and a checksum, so it is safe to try it with all that follows it.
    closed_up = _links("".join(lines).replace(" ", ""))
    for link in wrapped + joined + closed_up:
        for name in CODES:
            if code := _sound_code(link.get(name, ""), name):
                return link | {name: code}
    if links := wrapped or joined:
        return next((link for link in links if link.keys() & CODES), links[0])
    return _bare_code(visible(" ".join(lines)))


def _unwrapped(lines: list[str]) -> str:
    """Join each line to the one before if it reads as the rest of an address."""
    parts = lines[:1]
    for before, line in pairwise(lines):
        first = line.partition(" ")[0]
        goes_on = (
            before.endswith(("=", "&", "&amp;"))
            or re.search(r"[&=%]", first)
            or (len(before.rpartition(" ")[2]) >= _WRAPS_FROM and re.fullmatch("[a-z0-9]+", line))
        )
        parts += ["" if goes_on and "://" not in first else " ", line]
    return "".join(parts)


def _links(text: str) -> list[dict[str, str]]:
    """List the parameters of each of the game's addresses in `text`."""
    words = [word for word in re.split(r'[\s<>"]|\]\(', text) if re.search("[?&%]", word)]
    found = (_link(word.rstrip(PUNCTUATION), _REDIRECTS) for word in words)
    return [link for link in found if link]


def _link(address: str, redirects: int) -> dict[str, str] | None:
    """Read an address, or the one that a mail service has wrapped in its own."""
    if "urldefense" in address:
        address = re.sub("-(?=[0-9A-F]{2})", "%", address) if "/v2/" in address else address
        address = address.partition("__;")[0]
    path, *rest = re.split("[?&]", address, maxsplit=1)
    search = "".join(rest).partition("#")[0]
    query = read_query(search)
    if not query.keys().isdisjoint(PAGES):
        return query
    if redirects:
        for inner in (*(value for _, value in parse_qsl(search)), unquote(path)):
            if re.search("[?%]", inner) and (link := _link(inner, redirects - 1)):
                return link
    return None


def _sound_code(text: str, name: str) -> str | None:
    try:
        return checked(text, CODES[name])
    except FormatError:
        return None


def _bare_code(text: str) -> dict[str, str] | None:
    """Find a code that stands outside any address."""
    for start in islice(re.finditer(r"\b[1-9][0-9A-Za-z]{9}", text), _MOST_CODES):
        for name in CODES:
            if code := _sound_code(text[start.start() :].replace(" ", ""), name):
                return {name: code}
    return {"hand": text} if re.fullmatch(r"[1-9][0-9A-Za-z]{24,}\W*", text) else None


def read_pasted(text: str) -> Hand:
    """Read a deal file, or a shared link with any words around it. Raises FormatError."""
    link = pasted_link(text)
    refuse_beyond(len(text), LARGEST)
    if link is None:
        return read_deal_file(text)
    if "hand" not in link:
        raise FormatError(Cause.NO_HAND)
    return read_code(link["hand"])
