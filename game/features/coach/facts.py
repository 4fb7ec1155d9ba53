"""What a seat can tell about a move from its own view. Reasons are made of these."""

from collections import Counter
from functools import cached_property
from itertools import groupby

from game.bots.traps import leads_to_foul
from game.bots.trumps import trumps_in
from game.rules.cards import (
    JOKER,
    PASS,
    SUITS,
    Card,
    Cards,
    as_move,
    faces,
    groups_in,
    ranks_of,
    without,
)
from game.rules.events import Events, Invoked
from game.rules.judge import forbids_finish, kinds_of_answer, legal_moves, reverses
from game.rules.moves import Cut, Lay, Move, Run
from game.rules.options import Rules
from game.rules.ranking import ranking
from game.rules.shapes import SHORTEST_RUN, likeness
from game.rules.table import Table
from game.rules.trick import Trick
from game.rules.view import View


def identity(view: View, move: Cards) -> tuple[bool, tuple[str, ...]]:
    """Give what two moves share if the rules cannot tell them apart."""
    return isinstance(move, Cut), likeness(view.rules.shapes, move)


def lasting_order(view: View) -> str:
    """Give the ranking of the tricks to come, which is what a card in hand is worth by."""
    return view.table.order_after(PASS)


def wild_cards(view: View, cards: Cards) -> Cards:
    """Pick out the jokers, and any other cards that may stand for another rank."""
    return tuple([card for card in cards if card.rank in JOKER + view.rules.shapes.wild])


def split_by(view: View, move: Cards) -> Move:
    """Give the group that `move` takes only part of. Wild cards are as good apart as together."""
    groups = groups_in(without(view.hand, wild_cards(view, view.hand)))
    return next((g for g in groups if 0 < ranks_of(move).count(g.rank) < len(g)), PASS)


def runs_in(rules: Rules, hand: Cards) -> list[Run]:
    """List the runs in `hand` that need no joker, each at its full length."""
    ranks, found = ranking(rules)[:-1], []
    held: dict[str, Card] = {card.face: card for card in reversed(hand)}
    for suit in SUITS if rules.shapes.runs else "":
        for _is_held, row in groupby((held.get(rank + suit) for rank in ranks), bool):
            if len(cards := tuple(filter(None, row))) >= SHORTEST_RUN:
                found.append(Run.showing(ranks_of(cards), cards))
    return found


def has_all(cards: Cards, wanted: Cards) -> bool:
    """Tell whether `cards` have each of the `wanted`, with either copy of a card serving."""
    return Counter(faces(wanted)) <= Counter(faces(cards))


def run_broken_by(view: View, move: Cards) -> Move:
    """Give a run in hand that `move` neither lays nor keeps."""
    parts, runs = (move, without(view.hand, move)), runs_in(view.rules, view.hand)
    return next((run for run in runs if not any(has_all(part, run) for part in parts)), PASS)


def rival_may_foul(view: View) -> bool:
    """Tell whether a rival may go out sooner, yet be placed lower, on a forbidden card."""
    rules, top = view.rules, view.table.trick.top
    may_reverse = rules.revolution or rules.run_revolution or rules.jack_reverses
    orders = (ranking(rules), ranking(rules, True)) if may_reverse else (view.table.order,)
    beaten = (top, *(Lay([card]) for card in view.hand if card.rank == JOKER))
    lone = [Lay([card]) for card in view.unseen_cards()]
    if rules.no_top_finish and any(play.rank in rules.shapes.wild for play in lone):
        return True
    return any(forbids_finish(rules, o, play, b) for o in orders for play in lone for b in beaten)


def _leads(rules: Rules, order: str, cards: Cards) -> tuple[Move, ...]:
    return legal_moves(rules, order, Trick(waiting=(0,)), cards)


def _can_finish(rules: Rules, order: str, cards: Cards) -> bool:
    """Tell whether `cards` can be led, one play after another, to end on one that is allowed."""
    for play in _leads(rules, order, cards):
        if rest := without(cards, play):
            turned = ranking(rules, order == ranking(rules))
            if reverses(rules, play) and _can_finish(rules, turned, rest):
                return True
        if not forbids_finish(rules, order, play):
            return True
    return False


class MoveFacts:
    """One move of a seat, and what follows from it. Each fact is worked out when first needed."""

    def __init__(self, view: View, cards: Cards) -> None:
        self.view, self.rules, self.move = view, view.rules, as_move(cards)
        self.rest = without(view.hand, cards)
        is_idle = view.gift or (not cards and view.turn != view.seat)
        outcome: tuple[Table, Events] = (
            (view.table, ()) if is_idle else view.table.apply(cards, view.seat)
        )
        self.table, self.events = outcome
        self.order = lasting_order(view) if is_idle else view.table.order_after(self.move)
        """The ranking of the tricks to come."""

    @cached_property
    def unseen(self) -> Cards:
        return self.view.unseen_cards()

    def stronger_unseen(self, card: Card) -> int:
        """Count the unseen cards that rank above `card`."""
        above = self.order.partition(card.rank)[2]
        return sum([other.rank in above for other in self.unseen])

    @property
    def invoked(self) -> list[str]:
        """Name the rules that the move brings into effect."""
        return [event.rule for event in self.events if isinstance(event, Invoked)]

    @property
    def spends_trump(self) -> bool:
        return trumps_in(self.rules, self.move) > 0

    @property
    def fouls(self) -> bool:
        """Whether it goes out on a forbidden card."""
        return not self.rest and self.view.seat in self.table.fouled

    @cached_property
    def is_dead_end(self) -> bool:
        """Whether it leaves only cards on which the seat may not finish."""
        if self.view.gift or not self.rest or not leads_to_foul(self.view, self.move):
            return False
        return not _can_finish(self.rules, self.order, self.rest)

    @property
    def is_doomed(self) -> bool:
        return self.fouls or self.is_dead_end

    @property
    def last_play(self) -> Move:
        """All the cards left, if they make one play that the seat may finish on."""
        if len({card.rank for card in self.rest}) > 3 and not self.rules.shapes.runs:
            return PASS
        whole = (p for p in _leads(self.rules, self.order, self.rest) if len(p) == len(self.rest))
        return next((p for p in whole if not forbids_finish(self.rules, self.order, p)), PASS)

    @cached_property
    def turns(self) -> list[Table]:
        """The table at each turn to come if nobody lays a card, up to the next lead."""
        tables = [self.table]
        while tables[-1].trick.plays and tables[-1].turn is not None:
            tables.append(tables[-1].apply(PASS)[0])
        return tables

    @cached_property
    def answers(self) -> dict[int, list[Move]]:
        """For each rival, the kinds of play and cut that it might lay if those before it pass."""
        seat, table, found = self.view.seat, self.table, {}
        # A pass changes what may be laid only by freeing the seats after it from equalling.
        kinds: dict[bool, list[Move]] = {}
        for trick in (turn.trick for turn in self.turns[:-1] if turn.turn != seat):
            if trick.bound not in kinds:
                kinds[trick.bound] = [*kinds_of_answer(self.rules, table.order, trick, self.unseen)]
            rival = trick.waiting[0]
            found[rival] = [p for p in kinds[trick.bound] if len(p) <= table.sizes[rival]]
        for cut in table.cuts(self.unseen):
            for rival in table.holders_after(seat):
                if rival != table.trick.owner and table.sizes[rival] >= len(cut):
                    found.setdefault(rival, []).append(cut)
        return {rival: plays for rival, plays in found.items() if plays}

    @property
    def ways_to_answer(self) -> set[str]:
        """The ranks that each kind of answer would show."""
        return {play.shows for plays in self.answers.values() for play in plays}

    @property
    def keeps_lead(self) -> bool:
        """Whether the seat is sure to lead the next trick."""
        return bool(self.rest) and self.turns[-1].turn == self.view.seat and not self.answers

    def last_plays_of(self, rival: int) -> list[tuple[Table, Move]]:
        """List the ways in which `rival` might go out with its next play, if all others pass."""
        size, lead = self.table.sizes[rival], self.turns[-1]
        at = next((turn for turn in self.turns if turn.turn == rival), self.table)
        found = [(at, play) for play in self.answers.get(rival, ())]
        if lead.turn == rival:
            found += [(lead, play) for play in lead.kinds_of_answer(self.unseen)]
        return [(table, play) for table, play in found if len(play) == size]

    def last_cards_of(self, rival: int) -> int:
        """Count the unseen cards on which `rival`, who has one card, might then go out."""
        shapes = self.rules.shapes
        kinds = {likeness(shapes, play) for _table, play in self.last_plays_of(rival)}
        return sum([likeness(shapes, (card,)) in kinds for card in self.unseen])

    @cached_property
    def own_answers(self) -> list[Move]:
        """The plays left in hand that would beat this one, from the weakest."""
        if not self.move or not self.table.trick.plays or self.table.turn is None:
            return []
        table = self.table
        plays = legal_moves(self.rules, table.order, table.trick._replace(bound=False), self.rest)
        stronger = (play for play in plays if play and play.shows != self.move.shows)
        return sorted(stronger, key=lambda play: table.order.index(play.rank))
