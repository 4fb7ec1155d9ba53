"""The links that start a match (`?seed=`) or hold a hand (`?hand=`)."""

import re
from collections.abc import Collection, Mapping

from game.records.code import read_code
from game.records.deal_file import LARGEST, has_header, read_deal_file
from game.records.errors import Cause, FormatError
from game.records.fields import one_of, read_rules
from game.records.save import Save
from game.records.text import within
from game.rules.hand import Hand
from game.rules.match import Match
from game.rules.options import CHOICES, PRESETS, preset_of

LONGEST_SEED = 1000
MATCH_PARAMETERS = ("seed", "players", "preset", "level", "daily", "hand", "backup")
_UNSAID = {"players": "4", "preset": "classic", "level": "casual"}


def read_match_link(query: Mapping[str, str], known_levels: Collection[str]) -> Save:
    """Begin the match that the link's parameters name. Raises FormatError."""
    seed = query["seed"]
    if len(seed) > LONGEST_SEED:
        raise FormatError(Cause.TOO_LONG, name="seed", limit=LONGEST_SEED)
    sizes = [str(size) for size in CHOICES["players"]]
    players = int(one_of(_word(query, "players"), sizes, "players"))
    preset = PRESETS[one_of(_word(query, "preset"), PRESETS, "preset")]
    level = one_of(_word(query, "level"), known_levels, "level")
    match = Match(read_rules({"players": players}, preset))
    return Save.begin(seed, (level,) * (players - 1), match)


def match_query(save: Save) -> dict[str, str]:
    """Give the parameters that name a match begun from a link, less those that go unsaid."""
    rules = save.match.rules
    query = {"players": str(rules.players), "preset": preset_of(rules), "level": save.levels[0]}
    said = {name: word for name, word in query.items() if word and word != _UNSAID[name]}
    return {"seed": save.seed, **said}


def _word(query: Mapping[str, str], name: str) -> str:
    """Read a parameter in either case, less the punctuation of the sentence it was pasted in."""
    return query.get(name, "").strip().rstrip(".,;:!?)»”\"'").lower() or _UNSAID[name]


def read_pasted(text: str) -> Hand:
    """Read a deal file, or a shared link with any words around it. Raises FormatError."""
    within(len(text), LARGEST)
    link = re.search(r"[?&](?:amp;)?hand=(\S*)", text)
    if link and not has_header(text):
        return read_code(link[1])
    return read_deal_file(text)
