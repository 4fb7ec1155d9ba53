"""The deal: every seat's cards, and who leads."""

from dataclasses import dataclass

from game.rules.cards import Cards
from game.rules.match import Match
from game.rules.options import Rules
from game.rules.pack import dealt, draw, pack
from game.rules.reasons import Opened, Right
from game.rules.switches import leads
from game.rules.titles import Titles


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand's set-up. With its moves, it is the whole record of the hand."""

    rules: Rules
    hands: tuple[Cards, ...]
    leader: int
    titles: Titles | None = None


def next_deal(match: Match, seed: str) -> Deal:
    """Deal the next hand. Its cards follow from the seed and the hand's number alone."""
    rules, number, titles = match.rules, len(match.results), match.next_titles()
    dealer = (draw(f"{seed}/dealer") + number) % rules.players
    hands = dealt(rules, dealer, f"{seed}/{number}")
    return Deal(rules, hands, leads.leader(rules, hands, dealer, titles), titles)


def opened(deal: Deal) -> Opened | None:
    """Say by what right the leader opens. A position set up by hand may give it none."""
    rules, hands, seat = deal.rules, deal.hands, deal.leader
    if leads.leader(rules, hands, seat - 1, deal.titles) != seat:
        return None
    if deal.titles:
        return Opened(seat, Right.TITLE)
    if rules.first_lead in hands[seat]:
        return Opened(seat, Right.CARD)
    shares = [len(pack(rules)[at :: rules.players]) for at in range(rules.players)]
    dealt_from_here = [len(hand) for hand in hands[seat:] + hands[:seat]] == shares
    return Opened(seat, Right.AFTER_DEALER) if dealt_from_here else None
