"""What the host's buttons do."""

from game.features.room.host import Host
from game.features.room.pages.intents import (
    HostCommand,
    HostIntent,
    LockRoom,
    MoveOneSeatOn,
    RemoveMember,
    StandIn,
)
from game.features.room.pages.terms import RoomRulesPage
from game.i18n.language import _
from game.storage.profile import Profile
from game.ui.pages import confirmation
from game.ui.screens import Screens


class HostControls:
    """Passes the host's intents to the `Host`, asking first before a member is removed."""

    def __init__(self, host: Host, profile: Profile, screens: Screens) -> None:
        self._host, self._profile, self._screens = host, profile, screens

    def act(self, intent: HostIntent) -> None:
        host, dialog = self._host, self._screens.dialog
        match intent:
            case HostCommand.DEAL:
                self._screens.put(None, "waiting")
                host.deal()
            case HostCommand.CHANGE_RULES:
                dialog.open(RoomRulesPage(host, self._profile.settings, dialog))
            case HostCommand.TO_THE_LOBBY:
                dialog.close()
                host.back_to_the_lobby()
            case LockRoom(is_on):
                host.lock(is_on)
            case MoveOneSeatOn(id_):
                if (seat := host.room.seat_of(id_)) is not None:
                    host.swap_seats(seat, (seat + 1) % len(host.room.seats))
            case RemoveMember(id_):
                self._ask_to_remove(id_)
            case StandIn(id_):
                host.stand_in(id_)

    def _ask_to_remove(self, id_: str) -> None:
        dialog = self._screens.dialog

        def remove() -> None:
            dialog.back()
            self._host.remove(id_)

        if member := self._host.room.member(id_):
            title = _("Remove {name}?").format(name=member.name)
            dialog.open(
                lambda: confirmation(title, _("A bot takes their seat."), _("Remove"), remove)
            )
