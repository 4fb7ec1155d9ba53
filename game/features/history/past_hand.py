"""A hand that is looked back on, with whatever is known of who played it."""

from typing import NamedTuple

from game.features.history.bot_levels import level_at
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.faces import line_up
from game.match.info import TitleNames
from game.match.players import (
    FRIENDS,
    ME,
    MIXED,
    Player,
    Players,
    bot,
    is_shared,
    people,
    with_faces,
)
from game.match.state import MatchState
from game.rules.hand import Hand
from game.rules.view import ONLOOKER


class PastHand(NamedTuple):
    """A finished hand, with its players and titles where they are known."""

    hand: Hand
    players: Players = ()
    """None are known of a hand from a link or a file."""
    titles: TitleNames = TitleNames()
    in_character: bool = False
    is_shared: bool = False
    """Whether someone sent it."""
    automatic: frozenset[int] = frozenset()
    """Which moves were made for a person."""
    with_friends: bool = False

    @classmethod
    def of_match(cls, state: MatchState) -> "PastHand":
        played = state.hand, state.players, state.titles, state.in_character
        return cls(*played, automatic=state.automatic, with_friends=is_shared(state.players))

    @classmethod
    def of_record(cls, record: HandRecord) -> "PastHand":
        """Read a hand of the history. Raises FormatError."""
        played = read_code(record.code), record.players, record.titles, record.in_character
        return cls(*played, automatic=record.automatic, with_friends=record.level == FRIENDS)

    @property
    def owner(self) -> int:
        """The seat whose hand this is."""
        return next(iter(people(self.players)), 0)

    @property
    def reader(self) -> int:
        """The seat that is called "you". Among people who shared this device, none is."""
        is_passed_round = is_shared(self.players) and self.players[self.owner].id == ME
        return ONLOOKER if self.is_shared or is_passed_round else self.owner

    def names(self, settings: Settings, me: int) -> Names:
        players = with_faces(self.players, settings.face)
        return Names(settings, players, me, self.titles).under(self.hand.deal.rules)

    def players_for_practice(self, seat: int, settings: Settings) -> Players:
        """Seat the player at `seat`, and elsewhere the bots that played the hand.

        A person's seat goes to a bot like the rest. A level not on record is told by its moves.
        """
        strangers = (Player("", face=face, level=MIXED) for face in line_up(settings.face))
        known = with_faces(self.players, settings.face) or (*strangers,)[: len(self.hand.hands)]
        levels = (player.level for player in known if player.level not in ("", MIXED))
        usual = next(levels, settings.levels[0])

        def seated(at: int, player: Player) -> Player:
            if at == seat:
                return Player(ME, face=player.face)
            level = level_at(self.hand, at, usual) if player.level == MIXED else player.level
            return bot(player.face, level or usual)

        return tuple(seated(at, player) for at, player in enumerate(known))
