"""One move tried on a whole hand: what the engine says that it does, and what may follow."""

from collections import Counter
from functools import cached_property

from game.rules.cards import JOKER, PASS, Card, Cards
from game.rules.events import Events, Invoked
from game.rules.hand import Hand
from game.rules.moves import Move, Run
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.table import Table
from game.rules.trick import Trick


def less(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)


def hidden_from(hand: Hand, seat: int) -> Cards:
    """Give the others' cards, with any that the deal put aside or a bankruptcy put away."""
    cards = pack(hand.deal.rules)
    dealt = set(cards) if hand.table.aside else {c for held in hand.deal.hands for c in held}
    gone = {*hand.hands[seat], *(card for move in hand.table.moves for card in move.cards)}
    return tuple(card for card in cards if card in dealt and card not in gone)


class TriedMove:
    """A move of `seat`. Out of turn, a pass is a cut let go."""

    def __init__(self, hand: Hand, seat: int, move: Move) -> None:
        self.hand, self.seat, self.move, self.rules = hand, seat, move, hand.deal.rules
        self.held, self.hidden = hand.hands[seat], hidden_from(hand, seat)
        self.kept = less(self.held, move)
        self.waits = not move and hand.turn != seat
        self.events: Events = ()
        self.after = hand
        if not self.waits:
            self.after, self.events = hand.apply(move)
        self.table = self.after.table
        self.order = ranking(self.rules, self.table.revolted)
        """The ranking that the next trick will have."""

    def height(self, card: Card) -> int:
        return self.order.index(card.rank)

    def above(self, card: Card) -> int:
        """Count the hidden cards that are stronger than `card`."""
        return sum(self.height(other) > self.height(card) for other in self.hidden)

    def is_wild(self, card: Card) -> bool:
        return card.rank == JOKER or (card.rank, self.rules.wild) == ("2", "twos")

    def is_rank_held(self, cards: Cards) -> bool:
        """Tell whether `cards` are all those of one rank in the hand."""
        return bool(cards) and set(cards) == {c for c in self.held if c.rank == cards[0].rank}

    def invokes(self, rule: str) -> bool:
        return Invoked(self.seat, rule) in self.events

    @property
    def fouls(self) -> bool:
        return self.seat in self.table.fouled and not self.kept

    @property
    def goes_out(self) -> bool:
        return not self.kept and not self.fouls

    def lead_with(self, cards: Cards) -> Table:
        """Set a table at which the seat leads `cards`, with the next trick's ranking."""
        table = Table.opening(self.rules, (len(cards), 99, 99), 0, circle=(0, 1, 2))
        return Table(self.rules, table.dealt, table.sizes, self.order, table.trick, table.circle)

    def can_finish_on(self, cards: Cards) -> bool:
        """Tell whether `cards` could all be led, if nobody answered, without a foul."""
        return _finishes(self.lead_with(cards), cards)

    @property
    def is_doomed(self) -> bool:
        if self.hand.gift or not self.rules.no_top_finish:
            return False
        return not self.can_finish_on(self.kept) if self.kept else self.fouls

    @cached_property
    def _passes(self) -> list[Table]:
        tables, table = [], self.table
        while table.turn is not None:
            tables.append(table)
            if not table.trick.plays:
                break
            table = table.apply(PASS)[0]
        return tables

    @property
    def leader(self) -> int | None:
        """The seat that leads next if everyone passes."""
        return self._passes[-1].turn if self._passes else None

    @cached_property
    def replies(self) -> list[tuple[int, Move]]:
        """Each rival and play or cut that might come next in this trick."""
        sizes, found = self.table.sizes, []
        plays: dict[Trick, tuple[Move, ...]] = {}
        for table in self._passes[:-1]:
            if table.turn is not None and table.turn != self.seat:
                if (terms := table.trick._replace(waiting=(), passed=(), locked=())) not in plays:
                    plays[terms] = table.legal_moves(self.hidden)
                found += [(table.turn, play) for play in plays[terms]]
        cutters = set(range(len(sizes))) - {self.seat, self.table.trick.owner}
        found += [(seat, cut) for cut in self.table.cuts(self.hidden) for seat in cutters]
        return [(seat, play) for seat, play in found if 0 < len(play) <= sizes[seat]]

    @property
    def kinds_of_reply(self) -> set[str]:
        return {play.shows for _seat, play in self.replies}

    def exits(self, rival: int) -> list[Move]:
        """List the plays with which `rival` might go out before anyone else lays a card."""
        plays = [play for seat, play in self.replies if seat == rival]
        if self.leader == rival:
            plays += self._passes[-1].legal_moves(self.hidden)
        return [play for play in plays if len(play) == self.table.sizes[rival]]

    def last_cards(self, rival: int) -> int:
        """Count the hidden cards that `rival`, holding only that one, could lay next."""
        turns = [table for table in self._passes if table.turn == rival]
        may_cut = rival != self.table.trick.owner
        return sum(
            any(table.objection((card,)) is None for table in turns)
            or (may_cut and bool(self.table.cuts((card,))))
            for card in self.hidden
        )

    @cached_property
    def comebacks(self) -> list[Move]:
        """The plays kept that are stronger than the move, and could be laid on it."""
        if not self.move or not self.table.trick.plays:
            return []
        table = self.table
        free = Table(self.rules, (), (), table.order, table.trick._replace(bound=False), ())
        plays = free.legal_moves(self.kept, every_suit=True)
        return [play for play in plays if play and play.shows != self.move.shows]

    @property
    def split_groups(self) -> list[set[Card]]:
        ranks = {card.rank for card in self.move if not self.is_wild(card)}
        ranks &= {card.rank for card in self.kept}
        return [{card for card in self.held if card.rank == rank} for rank in ranks]

    @property
    def broken_runs(self) -> list[set[Card]]:
        """The faces of each longest run in hand that is neither laid nor kept."""
        parts = [{card.face for card in part} for part in (self.move, self.kept)]
        leads = self.lead_with(self.held).legal_moves(self.held) if self.rules.runs != "off" else ()
        runs = [{c.face for c in p} for p in leads if isinstance(p, Run) and not p.stand_ins]
        longest = [run for run in runs if not any(run < other for other in runs)]
        return [run for run in longest if not any(run <= part for part in parts)]

    def faces_beyond(self, other: "TriedMove") -> Counter[Card]:
        """Count the faces that this move lays and `other` does not."""
        return Counter(c.face for c in self.move) - Counter(c.face for c in other.move)


def _finishes(table: Table, cards: Cards) -> bool:
    for play in table.legal_moves(cards):
        after, rest = table.apply(play)[0], less(cards, play)
        while rest and after.trick.plays:
            after = after.apply(PASS)[0]
        if play and (_finishes(after, rest) if rest else not after.fouled):
            return True
    return False
