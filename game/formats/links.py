"""The links that start a match (`?seed=`), or hold a hand (`?hand=`) or a `?challenge=`."""

import re
from collections.abc import Iterable, Mapping, Sequence

from game.bots.levels import LEVELS
from game.formats.errors import Cause, FormatError
from game.formats.fields import one_of
from game.formats.hand_code import CHALLENGE
from game.formats.text import visible
from game.match.faces import FACES, line_up
from game.match.players import ME, Player, bot, friend, people
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.rules.options import CHOICES, PRESETS, preset_of

CODES = {"hand": "", "challenge": CHALLENGE}
"""The parameters that hold a code, and the label of its checksum."""
PAGES = (*CODES, "seed", "daily", "backup", "games")
PUNCTUATION = ".,;:!?)]»”’\"'…*`"
BREAKS = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad]")
"""What apps hide in long words. A seed keeps its joiners, as in an emoji."""

LONGEST_SEED = 1000
_TABLE_PARAMETERS = ("players", "preset", "level", "humans")
MATCH_PARAMETERS = (*_TABLE_PARAMETERS, "host", "join", "play", "exercise", *PAGES)
INVITE = "room-"
"""What an invitation's fragment begins with."""
_UNSAID = {"players": "4", "preset": "classic", "level": "casual", "humans": "1"}


def read_match_link(query: Mapping[str, str], face: str = FACES[0]) -> MatchState:
    """Begin the match that the link's parameters name. Raises FormatError."""
    seed = query["seed"]
    if len(seed) > LONGEST_SEED:
        raise FormatError(Cause.TOO_LONG, name="seed", limit=LONGEST_SEED)
    match, level = read_table_link(query)
    players = match.rules.players
    counts = [str(count + 1) for count in range(players)]
    humans = int(one_of(_word(query, "humans"), counts, "humans"))
    own, *faces = line_up(face)[:players]
    others = (friend("", f) if at < humans else bot(f, level) for at, f in enumerate(faces, 1))
    return MatchState.begin(seed, (Player(ME, face=own), *others), match)


def read_table_link(query: Mapping[str, str]) -> tuple[ScoreSheet, str]:
    """Read the seats, the rules and the bots' level. Raises FormatError."""
    sizes = [str(size) for size in CHOICES["players"]]
    players = int(one_of(_word(query, "players"), sizes, "players"))
    preset = PRESETS[one_of(_word(query, "preset"), PRESETS, "preset")]
    level = one_of(_word(query, "level"), LEVELS, "level")
    return ScoreSheet(preset.for_players(players)), level


def match_query(state: MatchState) -> dict[str, str]:
    """Give the parameters that name a match begun from a link, less those that go unsaid."""
    rules = state.sheet.rules
    query = {
        "players": str(rules.players),
        "preset": preset_of(rules),
        "level": state.players[-1].level,
        "humans": str(len(people(state.players))),
    }
    said = {name: word for name, word in query.items() if word and word != _UNSAID[name]}
    return {"seed": str(state.seed), **said}


def _word(query: Mapping[str, str], name: str) -> str:
    """Read a parameter in either case, less the punctuation of the sentence it was pasted in."""
    return query.get(name, "").strip().rstrip(".,;:!?)»”\"'").lower() or _UNSAID[name]


def read_parameters(pairs: Iterable[Sequence[str]]) -> dict[str, str]:
    """Read the parameters of an address, less what mail and chat add to them."""
    query = {}
    for written, value in pairs:
        name = re.split(r"[^\w-]", re.sub("^(amp;)+", "", visible(written).strip().lower()))[0]
        if name == "seed":
            query[name] = BREAKS.sub("", value)
        elif name:
            query[name] = visible(value).partition("?")[0].strip().rstrip(PUNCTUATION)
    return query
