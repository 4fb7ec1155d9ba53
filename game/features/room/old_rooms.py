"""The migration of a room as it was stored before members had ids and bots kept their seats."""

from game.formats.codec import Json, to_json
from game.formats.fields import old_sheet
from game.match.faces import FACES
from game.match.players import bot, friend


def from_old_room(room: Json) -> Json:
    """Give each member an id from their name, and the bots the faces that nobody seated has."""
    people = {m["id"]: friend(m["name"], FACES[m["face"]]) for m in room["members"]}
    worn = {people[id_].face for id_ in room["seats"] if id_}
    spare = [face for face in FACES if face not in worn]
    seats = [people[id_] if id_ else bot(spare.pop(0), room["level"]) for id_ in room["seats"]]
    members = [m | {"player": to_json(people[m["id"]]), "device": m["id"]} for m in room["members"]]
    carried = {"results": old_sheet(room)["results"], "names": room["names"]}
    return room | {
        "terms": room,
        "seats": [*map(to_json, seats)],
        "members": members,
        "carried": carried,
    }
