"""Converts between a seat's `View` and the compact position."""

from functools import cache, lru_cache

from game.bots.expert import position as at
from game.bots.expert.bits import JOKER, JOKERS, PLAIN, RANKS, of_rank
from game.bots.expert.gifts import give, receive
from game.bots.expert.position import BLOCK, CARDS_AT, SEATS
from game.rules import cards as real
from game.rules.cards import PASS, Card, Cards, in_order
from game.rules.exchange import gifts_due
from game.rules.moves import Cut, Lay, Move, Run
from game.rules.options import CHOICES, Rules
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.view import View


@cache
def card_bits(order: str) -> dict[Card, int]:
    bits = {joker: 1 << 4 * JOKER + number for number, joker in enumerate(real.JOKERS)}
    for rank in order[:-1]:
        for number, suit in enumerate(real.SUITS):
            bits[Card(rank + suit)] = 1 << 4 * strength(order, rank) + number
    return bits


def strength(order: str, rank: str) -> int:
    """Give the number of a rank in the compact position."""
    return order.index(rank) + RANKS - len(order)


def bits_of(order: str, cards: Cards) -> int:
    return sum(map(card_bits(order).__getitem__, cards))


def cards_of(order: str, bits: int) -> Move:
    return Lay(in_order(card for card, bit in card_bits(order).items() if bit & bits))


@lru_cache(maxsize=256)
def rule_fields(rules: Rules) -> tuple[int, ...]:
    """Give the start of a position: the rules, the cards with a power, and the pack."""
    order = ranking(rules)

    def index(name: str) -> int:
        return CHOICES[name].index(rules.value(name))

    def rank_if(chosen: bool, rank: str) -> int:
        return of_rank(strength(order, rank)) if chosen and rank in order else 0

    master = card_bits(order)[Card(rules.master_card)] if rules.master_card != "none" else 0
    spade = card_bits(order)[real.SPADE_THREE] if rules.spade_three else 0
    return (
        rules.players,
        RANKS - len(order),
        *map(index, ("equal", "revolution", "pass_locks", "top_rank", "four_closes")),
        *map(index, ("no_top_finish", "wild", "runs")),
        rules.run_revolution,
        *map(index, ("larger", "suit_lock", "cut_in", "own_turn", "bankruptcy")),
        rank_if(rules.eight_closes, "8"),
        rank_if(rules.jack_reverses, "J"),
        rank_if(rules.wild == "twos", "2"),
        master,
        spade,
        PLAIN if rules.runs != "off" or rules.suit_lock else master | spade,
        bits_of(order, pack(rules)),
    )


def order_of(rules: Rules, p: list[int]) -> str:
    """Give the ranking by which `p` numbers its cards. Unlike a table's, it ignores a jack."""
    return ranking(rules, bool(p[at.REVERSED]))


def move_number(order: str, cards: Cards, seat: int) -> int:
    """Write a move as the compact position does."""
    if not cards:
        return at.PASS
    if isinstance(cards, Cut):
        return at.CUT | seat << 4
    number = bits_of(order, cards) << CARDS_AT | len(cards)
    if isinstance(cards, Run):
        ends = strength(order, cards.shows[0]), strength(order, cards.shows[-1])
        return number | at.AS_RUN | min(ends) << 4
    return number | strength(order, cards[0].rank) << 4


def move_cards(rules: Rules, p: list[int], move: int) -> Move:
    """Read a move of the compact position `p`."""
    if move == at.PASS:
        return PASS
    order = order_of(rules, p)
    if not move & 15:
        return Cut(cards_of(order, p[at.MISSING]))
    cards, first = cards_of(order, move >> CARDS_AT), (move >> 4 & 15) - p[at.LOW]
    if not move & at.AS_RUN:
        return Lay(sorted(cards, key=lambda card: card.rank != order[first]))
    shows = order[first : first + (move & 15)][:: -1 if p[at.REVERSED] else 1]
    held, jokers = {c.rank: c for c in cards}, iter(cards_of(order, move >> CARDS_AT & JOKERS))
    return Run.showing(shows, [held.get(rank) or next(jokers) for rank in shows])


def position_of(view: View) -> list[int]:
    """Replay what the seat has seen. The other seats' `HAND` means nothing."""
    rules, table = view.rules, view.table
    p = [*rule_fields(rules), *[0] * (SEATS - at.TURN + rules.players * BLOCK)]
    at.clear(p, table.moves[0].seat if table.moves else table.trick.waiting[0])
    orders = ranking(rules), ranking(rules, True)
    p[at.LEFT] &= ~bits_of(orders[0], table.absent)
    for seat, following in zip(table.circle, table.circle[1:] + table.circle[:1], strict=True):
        p[SEATS + seat * BLOCK + at.SIZE] = table.dealt[seat]
        p[SEATS + seat * BLOCK + at.NEXT] = following
    _exchange(p, view)
    for seat, cards in table.moves:
        at.play(p, move_number(orders[p[at.REVERSED]], cards, seat))
    p[SEATS + view.seat * BLOCK + at.HAND] = bits_of(orders[p[at.REVERSED]], view.hand)
    return p


def _exchange(p: list[int], view: View) -> None:
    if not view.titles:
        return
    if view.rules.bankruptcy:
        p[at.AT_RISK] = view.titles.index(0)
    for gift in gifts_due(view.rules, view.titles):
        is_higher = view.titles[gift.seat] < view.titles[gift.to]
        p[SEATS + gift.seat * BLOCK + at.TITLE] = gift.count if is_higher else -gift.count
        p[SEATS + gift.seat * BLOCK + at.PARTNER] = gift.to
    order, gave_first = ranking(view.rules), p[SEATS + view.seat * BLOCK + at.TITLE] < 0
    if view.gave and gave_first:
        give(p, view.seat, bits_of(order, view.gave))
    if view.got:
        receive(p, view.seat, bits_of(order, view.got))
    if view.gave and not gave_first:
        give(p, view.seat, bits_of(order, view.gave))
