"""The migration of a room as it was stored before members had ids and bots kept their seats."""

from game.formats.codec import Json, to_json
from game.formats.fields import old_sheet
from game.match.faces import FACES
from game.match.players import Player, bot, friend
from game.rules.titles import points


def from_old_room(room: Json) -> Json:
    """Give each member an id from their name, and the bots the faces that nobody seated has."""
    people = {m["id"]: friend(m["name"], FACES[m["face"]]) for m in room["members"]}
    worn = {people[id_].face for id_ in room["seats"] if id_}
    spare = [face for face in FACES if face not in worn]
    seats = [people[id_] if id_ else bot(spare.pop(0), room["level"]) for id_ in room["seats"]]
    members = [
        member
        | {"player": to_json(people[member["id"]]), "device": member["id"]}
        | {"was_dealt": room["matches"] > 0 and member["id"] in room["seats"]}
        for member in room["members"]
    ]
    new = room | {"terms": room, "seats": [*map(to_json, seats)], "members": members}
    return (
        new | _carried(new, old_sheet(room), seats)
        if room["results"] and not room["playing"]
        else new
    )


def _carried(room: Json, sheet: Json, seats: list[Player]) -> Json:
    """Keep the score of a lost room. Those who are not back yet are members who have left."""
    here = {member["player"]["name"] for member in room["members"]}
    members, scores = [*room["members"]], []
    for seat, (player, name) in enumerate(zip(seats, room["names"], strict=True)):
        score = sum(points(order.index(seat), len(order)) for order in sheet["results"])
        scores.append([player.id, score])
        if name and name not in here:
            absent = friend(name, player.face)
            members.append(
                {"player": to_json(absent), "device": "", "gone": True, "was_dealt": True}
            )
            scores.append([absent.id, score])
    return {"carried": sheet, "members": members, "scores": scores}
