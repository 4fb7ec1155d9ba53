"""The links that start a match (`?seed=`), or hold a hand (`?hand=`) or a `?challenge=`."""

import re
from collections.abc import Collection, Mapping
from itertools import islice, pairwise
from urllib.parse import parse_qsl, unquote

from game.records.code import CHALLENGE, checked, read_code
from game.records.deal_file import LARGEST, read_deal_file
from game.records.deal_lines import has_header
from game.records.errors import Cause, FormatError
from game.records.fields import one_of, read_rules
from game.records.players import PERSON, Player, people
from game.records.save import Save
from game.records.text import refuse_beyond, unquoted_lines, visible
from game.rules.hand import Hand
from game.rules.match import Match
from game.rules.options import CHOICES, PRESETS, preset_of

_CODES = {"hand": "", "challenge": CHALLENGE}
"""The parameters that hold a code, and the label of its checksum."""
_PAGES = (*_CODES, "seed", "daily", "backup")
_PUNCTUATION = ".,;:!?)]»”’\"'…*`"
_BREAKS = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad]")
"""What apps hide in long words. A seed keeps its joiners, as in an emoji."""
_WRAPS_FROM, _REDIRECTS, _MOST_CODES = 60, 3, 20

LONGEST_SEED = 1000
MATCH_PARAMETERS = ("players", "preset", "level", "humans", "host", *_PAGES)
INVITE = "room-"
"""What an invitation's fragment begins with."""
_UNSAID = {"players": "4", "preset": "classic", "level": "casual", "humans": "1"}


def read_match_link(query: Mapping[str, str], known_levels: Collection[str]) -> Save:
    """Begin the match that the link's parameters name. Raises FormatError."""
    seed = query["seed"]
    if len(seed) > LONGEST_SEED:
        raise FormatError(Cause.TOO_LONG, name="seed", limit=LONGEST_SEED)
    match, level = read_table_link(query, known_levels)
    players = match.rules.players
    counts = [str(count + 1) for count in range(players)]
    humans = int(one_of(_word(query, "humans"), counts, "humans"))
    return Save.begin(seed, (PERSON,) * humans + (Player(level),) * (players - humans), match)


def read_table_link(query: Mapping[str, str], known_levels: Collection[str]) -> tuple[Match, str]:
    """Read the seats, the rules and the bots' level. Raises FormatError."""
    sizes = [str(size) for size in CHOICES["players"]]
    players = int(one_of(_word(query, "players"), sizes, "players"))
    preset = PRESETS[one_of(_word(query, "preset"), PRESETS, "preset")]
    level = one_of(_word(query, "level"), known_levels, "level")
    return Match(read_rules({"players": players}, preset)), level


def match_query(save: Save) -> dict[str, str]:
    """Give the parameters that name a match begun from a link, less those that go unsaid."""
    rules = save.match.rules
    query = {
        "players": str(rules.players),
        "preset": preset_of(rules),
        "level": save.players[-1].level,
        "humans": str(len(people(save.players))),
    }
    said = {name: word for name, word in query.items() if word and word != _UNSAID[name]}
    return {"seed": save.seed, **said}


def _word(query: Mapping[str, str], name: str) -> str:
    """Read a parameter in either case, less the punctuation of the sentence it was pasted in."""
    return query.get(name, "").strip().rstrip(".,;:!?)»”\"'").lower() or _UNSAID[name]


def read_query(search: str) -> dict[str, str]:
    """Read the parameters of an address, less what mail and chat add to them."""
    query = {}
    for written, value in parse_qsl(search.removeprefix("?"), keep_blank_values=True):
        name = re.split(r"[^\w-]", re.sub("^(amp;)+", "", visible(written).strip().lower()))[0]
        if name == "seed":
            query[name] = _BREAKS.sub("", value)
        elif name:
            query[name] = visible(value).partition("?")[0].strip().rstrip(_PUNCTUATION)
    return query


def pasted_link(text: str) -> dict[str, str] | None:
    """Find the parameters of the game's link, or a bare code. A deal file has none."""
    text = text[:LARGEST]
    if has_header(text):
        return None
    if invite := re.search(f"#({INVITE}[0-9A-Za-z]*)", "".join(visible(text).split())):
        return {"room": invite[1]}
    lines = [line for line in unquoted_lines(_BREAKS.sub("", text)) if line]
    wrapped, joined = _links(_unwrapped(lines)), _links("".join(lines))
    # A code has a length and a checksum, so it is safe to try it with all that follows it.
    closed_up = _links("".join(lines).replace(" ", ""))
    for link in wrapped + joined + closed_up:
        for name in _CODES:
            if code := _sound_code(link.get(name, ""), name):
                return link | {name: code}
    if links := wrapped or joined:
        return next((link for link in links if link.keys() & _CODES), links[0])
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
    words = [word for word in re.split(r'[\s<>"]|\]\(', text) if re.search("[?&%]", word)]
    found = (_link(word.rstrip(_PUNCTUATION), _REDIRECTS) for word in words)
    return [link for link in found if link]


def _link(address: str, redirects: int) -> dict[str, str] | None:
    """Read an address, or the one that a mail service has wrapped in its own."""
    if "urldefense" in address:
        address = re.sub("-(?=[0-9A-F]{2})", "%", address) if "/v2/" in address else address
        address = address.partition("__;")[0]
    path, *rest = re.split("[?&]", address, maxsplit=1)
    search = "".join(rest).partition("#")[0]
    query = read_query(search)
    if not query.keys().isdisjoint(_PAGES):
        return query
    if redirects:
        for inner in (*(value for _, value in parse_qsl(search)), unquote(path)):
            if re.search("[?%]", inner) and (link := _link(inner, redirects - 1)):
                return link
    return None


def _sound_code(text: str, name: str) -> str | None:
    try:
        return checked(text, _CODES[name])
    except FormatError:
        return None


def _bare_code(text: str) -> dict[str, str] | None:
    for start in islice(re.finditer(r"\b[1-9][0-9A-Za-z]{9}", text), _MOST_CODES):
        for name in _CODES:
            if code := _sound_code(text[start.start() :].replace(" ", ""), name):
                return {name: code}
    return {"hand": text} if re.fullmatch(r"[1-9][0-9A-Za-z]{24,}\W*", text) else None


def read_pasted(text: str) -> Hand:
    """Read a deal file, or a shared link with any words around it. Raises FormatError."""
    refuse_beyond(len(text), LARGEST)
    link = pasted_link(text)
    if link is None:
        return read_deal_file(text)
    if "hand" not in link:
        raise FormatError(Cause.NO_HAND)
    return read_code(link["hand"])
