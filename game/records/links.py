"""The link that starts a match: `?seed=TEXT&players=&preset=&level=`."""

from collections.abc import Collection, Mapping

from game.records.errors import Cause, FormatError
from game.records.fields import one_of, read_rules
from game.records.save import Save
from game.rules.match import Match
from game.rules.options import CHOICES, PRESETS

LONGEST_SEED = 1000
MATCH_PARAMETERS = ("seed", "players", "preset", "level")


def read_match_link(query: Mapping[str, str], known_levels: Collection[str]) -> Save:
    """Begin the match that the link's parameters name. Raises FormatError."""
    seed = query["seed"]
    if len(seed) > LONGEST_SEED:
        raise FormatError(Cause.TOO_LONG, name="seed", limit=LONGEST_SEED)
    sizes = [str(size) for size in CHOICES["players"]]
    players = int(one_of(_word(query, "players", "4"), sizes, "players"))
    preset = PRESETS[one_of(_word(query, "preset", "classic"), PRESETS, "preset")]
    level = one_of(_word(query, "level", "casual"), known_levels, "level")
    match = Match(read_rules({"players": players}, preset))
    return Save.begin(seed, (level,) * (players - 1), match)


def _word(query: Mapping[str, str], name: str, default: str) -> str:
    """Read a parameter in either case, less the punctuation of the sentence it was pasted in."""
    return query.get(name, "").strip().rstrip(".,;:!?)»”\"'").lower() or default
