"""The migration of a history line, of versions 1 to 3, to a hand's record.

A line names no match, and devices may hold different lines around it. So that they all agree, its
id comes from the line alone, as if it were a match of one hand. See docs/contributors/formats.md.
"""

import re

from game.formats.codec import Json, parsed
from game.formats.errors import Cause, FormatError
from game.formats.fields import old_seats, require
from game.formats.hand_code import move_digits, rules_of
from game.formats.match import DERIVED
from game.match.faces import FACES
from game.match.ids import id_from
from game.match.players import FRIENDS, ME, friend

_LINE = (
    r"([0-9]{1,11}) ([0-9]) ([01]) ([a-z]{1,12}) ([12][0-9A-Za-z]{7,})"
    r"(?: ([0-9]{3,8}))?(?: (\{.*))?"
)


def id_among_friends(code: str) -> str:
    """Derive the id of a hand from a room, which each device noted at its own time and seat."""
    return DERIVED + id_from(str(move_digits(code)))


def from_line(line: str) -> Json:
    """Turn a line into the JSON of a `HandRecord`."""
    if (found := re.fullmatch(_LINE, line)) is None:
        raise FormatError(Cause.DAMAGED, field="history")
    time, place, assisted, level, code, digits, more = found.groups()
    cast, facts = [FACES[at] for at in old_seats(digits)], parsed(more) if more else {}
    seats = rules_of(code).players
    require(len({*cast}) == len(cast) and len(cast) in (0, seats), "history")
    if facts:
        others = [_player(*other) for other in facts["others"]]
    elif level == FRIENDS:
        others = [{"id": ""}] * (seats - 1)
    else:
        others = [_player(level, face, bool(cast)) for face in (cast or FACES)[1:seats]]
    challenger = facts.get("challenger")
    return {
        "match": id_among_friends(code) if level == FRIENDS else DERIVED + id_from(time + code),
        "number": 0,
        "time": int(time),
        "code": code,
        "place": int(place),
        "level": level,
        "players": [{"id": ME, "face": cast[0] if cast else ""}, *others],
        "order": old_seats(facts.get("order")),
        "outcome": facts,
        "assisted": assisted == "1",
        "in_character": bool(cast),
        "challenger": challenger and [_player("", challenger[0]), challenger[1]],
    }


def _player(level: str, name: str, is_face_known: bool = True) -> Json:
    """Make a player's JSON. For a bot, `name` is its face."""
    if not level:
        return {"id": friend(name).id, "name": name}
    require(name in FACES, "others")
    return {"id": f"bot/{name}", "face": name if is_face_known else "", "level": level}
