"""What a room adds to the table: who is away, reactions, the timer, and whose turn it is."""

from collections.abc import Callable

from pyscript import document

from game.features.room import words
from game.features.room.pages.intents import GuestCommand, React
from game.features.room.pages.lobby import stand_in_button
from game.features.room.state import HOST, REACTIONS, Member, Room
from game.i18n.boot import boot_texts
from game.i18n.language import _
from game.ports import Clock
from game.table.scene import Phase, Scene
from game.ui.dom import Node, flag, h, redraw
from game.ui.table.screen import TableScreen
from game.ui.widgets import button, icon, icon_button

_REACTION_SECONDS = 3


class RoomOverlay:
    """Draws the room's controls and notices over a table."""

    def __init__(self, clock: Clock, say: Callable[[str], None], buzz: Callable[[], None]) -> None:
        """`say` tells a screen reader."""
        self._later, self._say, self._buzz = clock.later, say, buzz
        self._screen: TableScreen | None = None
        self._status, self._tray, self._opener, self._clock = h("div"), h("div"), h("div"), h("div")
        self._told: tuple[object, ...] = ()
        self._reactions: dict[str, int] = {}
        self._timed: tuple[int, int] | None = None
        self._asked = self._tray_open = False

    def toggle_tray(self) -> None:
        self._tray_open = not self._tray_open
        self._tray.set(hidden=not self._tray_open)
        self._opener.set(aria_expanded=flag(self._tray_open))
        (Node(self._tray.element.firstChild) if self._tray_open else self._opener).focus()

    def forget(self) -> None:
        self._screen = None
        self._announce_turn(False)

    def show(self, screen: TableScreen, scene: Scene, room: Room, you: str, trouble: str) -> None:
        if screen is not self._screen:
            self._build(screen)
        screen.node.set(data_result=scene.phase.is_result)
        for seat, member in zip(screen.seats, room.seated(), strict=True):
            seat.node.set(data_away=bool(member and member.away))
            if member:
                self._react(seat.node, member)
        self._show_status(screen, scene, room, you, trouble)
        self._show_timer(screen, scene, room)
        if scene.phase.is_result and (
            onward := screen.node.element.querySelector(".result .primary")
        ):
            is_ready = any(member.ready for member in room.members_at(you))
            if (scene.leaving or is_ready) and (text := words.waiting_for(room)):
                Node(onward).text(text).set(aria_disabled="true", data_waiting=True)
        self._announce_turn(scene.state.asks)

    def _build(self, screen: TableScreen) -> None:
        self._screen, self._told, self._timed, self._tray_open = screen, (), None, False
        self._status, self._clock = h("div.room-status", id="room-status", role="status"), h("span")
        pictures = ((name, *words.reaction_words(name)) for name in REACTIONS)
        self._tray = h(
            "div.tray",
            *(
                button(React(name), picture, kind="round", aria_label=label, title=label)
                for name, picture, label in pictures
            ),
            id="tray",
            hidden=True,
        )
        self._opener = button(GuestCommand.REACTIONS, icon("smile"), kind="round.hint", id="react")
        self._opener.set(aria_label=_("React"), title=_("React"), aria_expanded="false")
        screen.tools.add(self._opener, self._tray)
        screen.node.add(self._status).set(data_room=True)
        people = icon_button(GuestCommand.ROOM_PAGE, "people", _("The room"), id="open-room")
        screen.node.element.querySelector("#to-menu").replaceWith(people.element)

    def _react(self, seat: Node, member: Member) -> None:
        seen, self._reactions[member.id] = self._reactions.get(member.id), member.reactions
        if seen not in (None, member.reactions) and member.reaction:
            picture, label = words.reaction_words(member.reaction)
            if old := seat.element.querySelector(".reaction"):
                old.remove()
            Node(seat.element.firstChild).add(bubble := h("span.reaction", picture))
            self._later(_REACTION_SECONDS, lambda: bubble.element.remove())
            self._say(_("{name}: {title}!").format(name=member.name, title=label))

    def _show_status(
        self, screen: TableScreen, scene: Scene, room: Room, you: str, trouble: str
    ) -> None:
        absent = [member for member in room.seated() if member and member.away]
        lines = [trouble] if trouble else [*map(words.absence, absent)]
        if not lines and scene.phase is Phase.MATCH_OVER and room.matches > 1:
            best = sorted(room.members, key=lambda member: -member.points)
            scores = ", ".join(f"{member.name} {member.points}" for member in best)
            lines = [_("Tonight: {scores}").format(scores=scores)]
        unplayed = [m for m in absent if not m.stood_in and you == HOST and not trouble][:1]
        if (told := (*lines, *(member.id for member in unplayed))) != self._told:
            self._told = told
            buttons = (stand_in_button(member, "table") for member in unplayed)
            screen.node.set(data_noticed=bool(lines))
            redraw(self._status, h("p", " ".join(lines)) if lines else None, *buttons)

    def _show_timer(self, screen: TableScreen, scene: Scene, room: Room) -> None:
        turn = scene.turn
        timed = (scene.number, scene.view.move_count) if turn is not None else None
        if room.terms.timer and timed != self._timed:
            self._timed = timed
            self._clock.element.remove()
            if turn is not None and not room.seats[turn].level:
                self._clock = h("span.clock").style(allowed=f"{room.terms.timer}s")
                Node(screen.seats[turn].node.element.lastChild).add(self._clock)

    def _announce_turn(self, asked: bool) -> None:
        """Say that it is the player's turn, to one who may be looking at another tab."""
        title = boot_texts()["title"]
        document.title = f"● {_('Your turn')} · {title}" if asked else title
        if asked and not self._asked:
            self._buzz()
        self._asked = asked
