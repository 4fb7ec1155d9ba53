"""What one seat may know. Bots and the page get this and nothing else of a hand."""

from dataclasses import dataclass

from game.rules.cards import PASS, Cards, as_move, ranks_of, without
from game.rules.errors import Objection
from game.rules.exchange import Gift, gifts_due
from game.rules.moves import Cut, Give, Lay, Move
from game.rules.options import Rules
from game.rules.table import Table
from game.rules.titles import Titles

ONLOOKER = -1
"""The seat of someone who only watches, and whom nothing addresses as "you"."""


@dataclass(frozen=True, slots=True)
class View:
    """A position as one seat knows it: the table, its own cards and its own exchange."""

    seat: int
    hand: Cards
    table: Table
    titles: Titles | None = None
    gave: Cards = ()
    got: Cards = ()
    gift: Gift | None = None
    """The gift that the exchange is waiting for, from whichever seat."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def turn(self) -> int | None:
        return self.gift.seat if self.gift else self.table.turn

    @property
    def move_count(self) -> int:
        """How many moves have been made in this hand, gifts included."""
        gifts = gifts_due(self.rules, self.titles)
        return gifts.index(self.gift) if self.gift else len(gifts) + len(self.table.moves)

    @property
    def has_choice(self) -> bool:
        """Whether this seat is to move, and could do so in more than one way."""
        if gift := self.gift:
            return (
                gift.seat == self.seat and len(gift.candidates(self.rules, self.hand)) > gift.count
            )
        return len(self.legal_moves()) + (self.turn == self.seat and bool(self.cut())) > 1

    def face_down(self, seat: int) -> "View":
        """Give what everyone can see, from the place of `seat`."""
        return View(seat, (), self.table, self.titles, gift=self.gift)

    def legal_moves(self, every_suit: bool = False) -> tuple[Move, ...]:
        """List this seat's plays; there are none out of turn or during the exchange."""
        if self.gift or self.turn != self.seat:
            return ()
        return self.table.legal_moves(self.hand, every_suit)

    def cuts(self, every_suit: bool = False) -> tuple[Cut, ...]:
        """List the ways for this seat to cut in, in turn or out of it. One pack has one at most."""
        may_cut = self.seat != self.table.trick.owner
        return self.table.cuts(self.hand, every_suit) if may_cut else ()

    def choices(self) -> tuple[Move, ...]:
        """List this seat's cuts and plays. Out of turn, a pass stands for letting the cut go."""
        cuts = self.cuts()
        return (*cuts, *(self.legal_moves() or (PASS,))) if cuts else self.legal_moves()

    def cut(self) -> Cut | None:
        """Give the cut that spends the fewest special cards, if this seat has any cut."""
        return min(self.cuts(), key=lambda cut: len(self.rules.shapes.apart & {*cut}), default=None)

    def move_with(self, cards: Cards) -> Move:
        """Give the move that `cards` make here: in the exchange a gift, and otherwise a play."""
        move = as_move(cards)
        return Give(move) if self.gift and type(move) is Lay else move

    def objection(self, cards: Cards) -> Objection | None:
        """Say why this seat, on its turn, may not lay or give `cards`."""
        if len(set(cards)) < len(cards) or any(card not in self.hand for card in cards):
            return Objection.NOT_HELD
        if self.gift:
            return self.gift.objection(self.rules, self.hand, cards)
        return self.table.objection(cards)

    def unseen_cards(self) -> Cards:
        """List the cards neither laid nor in this hand. `table.aside` of them were never dealt."""
        return without(self.table.cards_left(), self.hand)

    def unseen(self) -> dict[str, int]:
        """Count the unseen cards of each rank, from the weakest."""
        ranks = ranks_of(self.unseen_cards())
        return {rank: ranks.count(rank) for rank in self.table.order}
