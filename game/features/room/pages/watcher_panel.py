"""What a device with no seat shows beside the table: the score, and the way into the room."""

from game.features.room import words
from game.features.room.messages import MemberRequest
from game.features.room.pages.intents import AskAbout
from game.features.room.spoken_code import in_groups
from game.features.room.state import Room
from game.i18n.language import _
from game.i18n.names import Names
from game.table.scene import Scene
from game.table.standings import by_points
from game.ui.dom import Node, h, redraw
from game.ui.qr import qr_code
from game.ui.widgets import avatar, button


class WatcherPanel:
    """Draws the standings and the codes for a wide screen, and the watcher's own line for any."""

    def __init__(self, link: str) -> None:
        self._standings, self._code = h("ol.company", id="standings"), h("b.code", id="table-code")
        self._way_in = h("div.way-in", qr_code(link), h("p", _("Scan to join")), self._code)
        self.node = h(
            "aside.watcher-panel", self._standings, self._way_in, aria_label=_("The score")
        )
        self.own_line = h("div.watcher", id="watcher")
        self._drawn: object = None

    def show(self, scene: Scene, names: Names, room: Room, you: str) -> None:
        if self._drawn == (now := (scene.sheet, room)):
            return
        self._drawn, scores, me = now, scene.sheet.scores(), room.members_at(you)[0]

        def row(seat: int) -> Node:
            member = room.seated()[seat]
            tonight = member and room.matches > 1 and words.evening(member)
            note = (
                h("span.help", _("Tonight: {scores}").format(scores=tonight)) if tonight else None
            )
            total = h("b.total", str(scores[seat])) if scene.sheet.length.scored else None
            return h(
                "li",
                avatar(names.face(seat), outfit=names.outfit(seat)),
                h("span.label", h("b", names.seat(seat)), note),
                total,
            )

        self._standings.fill(*map(row, by_points(scores)))
        self._code.text(in_groups(room.code))
        self._way_in.set(hidden=room.locked)
        ask = button(AskAbout(MemberRequest.SIT, me.id), _("Ask for a seat"), id="ask-seat")
        watching = _("You are watching") if me.watches else ""
        said = words.waits(room, room.members_at(you)) or watching
        redraw(self.own_line, h("p", said), ask if me.watches else None)
