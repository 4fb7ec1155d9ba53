"""The ways into a room. All the rest of it is fetched only when one of them is taken."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import window

from game.data import MODULES
from game.formats.links import INVITE
from game.i18n.language import _
from game.ports import Clock
from game.storage.profile import Profile
from game.ui.address import fragment, query
from game.ui.dom import BODY_DATA
from game.ui.late_modules import ROOM, room_script
from game.ui.pages import question
from game.ui.screens import Screens
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.features.room.pages.screen import RoomScreen


class Rooms:
    def __init__(self, profile: Profile, screens: Screens, clock: Clock) -> None:
        self._profile, self._screens, self._clock = profile, screens, clock
        self._place: RoomScreen | None = None

    def open(self) -> None:
        """Go back to the room that this browser is in, or else to the door of a new one."""
        self._with_place(lambda place: place.resume_or_host())

    def follow_address(self) -> bool:
        """Tell whether the page's address names a room, and if so go to it."""
        if fragment().lower().startswith(INVITE):
            self.follow_invitation(fragment())
        elif "host" in (link := query()) and not link.get("seed"):
            self._with_place(lambda place: place.host_by_link(link))
        else:
            return False
        return True

    def follow_invitation(self, text: str) -> None:
        self._with_place(lambda place: place.invited(text))

    def _with_place(self, then: Callable[["RoomScreen"], None]) -> None:
        def loaded() -> None:
            from game.features.room.pages.screen import RoomScreen

            self._place = self._place or RoomScreen(
                room_script(), self._profile, self._screens, self._clock
            )
            then(self._place)

        if window.presidente.hasRooms:
            self._screens.once_downloaded((ROOM, MODULES), loaded)
        else:
            self._say(_("This copy of the game has no rooms. Friends can share this device."))

    def _say(self, problem: str) -> None:
        if BODY_DATA.state == "loading":
            self._screens.to_menu()
        self._screens.sheet.open(
            lambda: question(
                _("Play with friends"), problem, button("close", _("Close"), id="keep")
            )
        )
