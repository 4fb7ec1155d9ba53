"""What the host's buttons do."""

from game.features.room.host import Host
from game.features.room.pages.intents import (
    AnswerClaim,
    HostCommand,
    HostIntent,
    LockRoom,
    MakeHost,
    MoveOneSeatOn,
    RemoveMember,
    StandIn,
)
from game.features.room.pages.terms import RoomRulesPage
from game.features.room.seating import with_seats_for_all
from game.i18n.language import _
from game.storage.profile import Profile
from game.ui.pages import confirmation
from game.ui.screens import Screens


class HostControls:
    """Passes the host's intents to the `Host`, asking first where one cannot be taken back."""

    def __init__(self, host: Host, profile: Profile, screens: Screens) -> None:
        self._host, self._profile, self._screens = host, profile, screens

    def act(self, intent: HostIntent) -> None:
        host, dialog = self._host, self._screens.dialog
        match intent:
            case HostCommand.DEAL:
                if not host.room.playing:
                    self._screens.put(None, "waiting")
                host.deal()
            case HostCommand.CHANGE_RULES:
                dialog.open(RoomRulesPage(host, self._profile.settings, dialog))
            case HostCommand.TO_THE_LOBBY:
                dialog.close()
                host.back_to_the_lobby()
            case HostCommand.END_MATCH:
                self._ask_to_end_the_match()
            case HostCommand.ADD_SEATS:
                host.set_terms(with_seats_for_all(host.room))
            case HostCommand.ROTATE:
                host.set_terms(host.room.next_terms._replace(rotates=True))
            case MakeHost(id_):
                self._ask_to_hand_over(id_)
            case AnswerClaim(device, is_granted):
                host.give_seat(device) if is_granted else host.decline(device)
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
            is_seated = member.player in self._host.room.seats
            text = _("A bot takes their seat.") if is_seated else _("They leave the room at once.")
            dialog.open(lambda: confirmation(title, text, _("Remove"), remove))

    def _ask_to_end_the_match(self) -> None:
        def end() -> None:
            self._screens.dialog.close()
            self._host.end_match()

        said = _("End the match?"), _("The score so far is the final one."), _("End the match")
        self._screens.dialog.open(lambda: confirmation(*said, end))

    def _ask_to_hand_over(self, id_: str) -> None:
        if (member := self._host.room.member(id_)) is None:
            return

        def hand_over() -> None:
            self._screens.dialog.close()
            self._host.hand_over(member.device)

        title = _("Make {name} the host?").format(name=member.name)
        text = _("The link, the seats and the score stay. A hand in play is dealt again.")
        self._screens.dialog.open(lambda: confirmation(title, text, _("Hand over"), hand_over))
