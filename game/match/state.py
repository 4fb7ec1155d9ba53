"""A match in progress, with every card."""

from dataclasses import dataclass, replace
from typing import Any

from game.match.challenger import ChallengeScore
from game.match.info import MatchInfo, MatchKind, TitleNames
from game.match.players import Players, Sharing
from game.rules.deal import Shuffles, next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.moves import Move


@dataclass(frozen=True, slots=True)
class MatchState:
    """Everything about a match: its players, its score, the hand in play and the deals to come."""

    seed: str | Shuffles
    """Decides the deals to come, so no seat may see it."""
    players: Players
    sheet: ScoreSheet
    """The score sheet before `hand`."""
    hand: Hand
    id: str = ""
    """The same on every device that holds the match. Practice has none."""
    titles: TitleNames = TitleNames()
    in_character: bool = False
    undone: tuple[Move, ...] = ()
    """The moves that redo would make again."""
    assisted: tuple[int, ...] = ()
    """The numbers of the hands in which undo or help was used."""
    begun: int = 0
    """Seconds since 1970."""
    sharing: Sharing = Sharing()
    rival: ChallengeScore | None = None
    """In a challenge, the score to beat."""
    stage: str = ""
    """In the career, the stage's name."""
    automatic: frozenset[int] = frozenset()
    """Which moves of `hand` and `undone`, from 0, were made for a person who had a choice."""

    @classmethod
    def begin(
        cls, seed: str | Shuffles, players: Players, sheet: ScoreSheet, **fields: Any
    ) -> "MatchState":
        """Deal the next hand of `sheet`."""
        return cls(seed, players, sheet, Hand.start(next_deal(sheet, seed)), **fields)

    def info(self, kind: MatchKind) -> MatchInfo:
        """Give the part of the match that everyone may know."""
        rest = self.titles, self.sharing, self.in_character, self.rival, self.stage
        return MatchInfo(self.id, kind, self.players, *rest)

    @property
    def number(self) -> int:
        """The number of `hand`, from 0."""
        return self.sheet.played

    @property
    def levels(self) -> tuple[str, ...]:
        """The level of each bot, clockwise from seat 0."""
        return tuple(player.level for player in self.players if player.level)

    @property
    def score_sheet(self) -> ScoreSheet:
        """The score sheet, with `hand` on it once that is over."""
        over = self.hand.turn is None
        return self.sheet.after(self.hand.table.finished) if over else self.sheet

    @property
    def is_over(self) -> bool:
        return bool(self.score_sheet.winners())

    @property
    def is_assisted(self) -> bool:
        return self.number in self.assisted

    def has_laid(self, seat: int) -> bool:
        """Tell whether `seat` has laid a card in the hand in play."""
        return any(move.seat == seat and move.cards for move in self.hand.table.moves)

    @property
    def set_up(self) -> tuple[object, ...]:
        """What a link to the match says: the deals, the bots, and what there is to beat."""
        bots = [(p.level, self.in_character and p.face) for p in self.players if p.level]
        return self.seed, bots, self.sheet.rules, self.sheet.length, self.rival

    def with_help(self) -> "MatchState":
        """Mark the hand in play as assisted."""
        return self if self.is_assisted else replace(self, assisted=(*self.assisted, self.number))

    def next_hand(self) -> "MatchState":
        sheet = self.score_sheet
        hand = Hand.start(next_deal(sheet, self.seed))
        return replace(self, sheet=sheet, hand=hand, automatic=frozenset())
