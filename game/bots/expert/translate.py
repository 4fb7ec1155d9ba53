"""Between a seat's `View` and the compact position."""

from game.bots.expert import position as at
from game.bots.expert.gifts import give, receive
from game.bots.expert.position import BLOCK, JOKER, LEFT, RANKS, SEATS
from game.rules.cards import PASS, Cards, pick
from game.rules.options import CHOICES, Rules
from game.rules.pack import pack
from game.rules.play import Play
from game.rules.ranking import ranking
from game.rules.titles import gift_size
from game.rules.view import View


def rule_fields(rules: Rules) -> list[int]:
    return [
        rules.players,
        RANKS - len(ranking(rules)),
        CHOICES["equal"].index(rules.equal),
        int(rules.revolution),
        int(rules.pass_locks),
        CHOICES["top_rank"].index(rules.top_rank),
        int(rules.four_closes),
        int(rules.no_top_finish),
    ]


def strength(order: str, card: str) -> int:
    return order.index(card[0]) + RANKS - len(order)


def move_number(order: str, cards: Cards) -> int:
    return 4 * strength(order, cards[0]) + len(cards) - 1 if cards else at.PASS


def move_cards(order: str, move: int, cards: Cards) -> Play:
    """Find the real cards for a move among `cards`."""
    if move == at.PASS:
        return PASS
    return _picked(order[(move >> 2) - RANKS] * ((move & 3) + 1), cards)


def gift_cards(order: str, gift: int, count: int, cards: Cards) -> Play:
    return _picked((order[gift % RANKS - RANKS] + order[gift // RANKS - RANKS])[:count], cards)


def gift_number(order: str, cards: Cards) -> int:
    ranks = sorted(strength(order, card) for card in cards)
    return RANKS * ranks[-1] + ranks[0]


def _picked(ranks: str, cards: Cards) -> Play:
    if (picked := pick(ranks, cards)) is None:
        raise ValueError(f"{ranks} is not among {cards}")
    return Play(picked)


def position_of(view: View) -> list[int]:
    """Replay what the seat has seen. The counts of the other seats' cards mean nothing."""
    rules, table, me = view.rules, view.table, SEATS + view.seat * BLOCK
    p = rule_fields(rules) + [0] * (at.LENGTH - at.TURN)
    at.clear(p, table.moves[0].seat if table.moves else table.trick.waiting[0])
    order = ranking(rules)
    for card in pack(rules):
        p[LEFT + strength(order, card)] += card not in table.absent
    for seat, size in enumerate(table.dealt):
        p[SEATS + seat * BLOCK + at.SIZE] = size
    _exchange(p, view)
    orders = (order, ranking(rules, True))
    for move in table.moves:
        at.play(p, move_number(orders[p[at.REVERSED]], move.cards))
    p[me : me + JOKER + 1] = [0] * RANKS
    for card in view.hand:
        p[me + strength(table.order, card)] += 1
    return p


def _exchange(p: list[int], view: View) -> None:
    if not view.titles:
        return
    players, order = view.rules.players, ranking(view.rules)
    for seat, place in enumerate(view.titles):
        if count := gift_size(place, players):
            p[SEATS + seat * BLOCK + at.TITLE] = count if 2 * place < players else -count
            p[SEATS + seat * BLOCK + at.PARTNER] = view.titles.index(players - 1 - place)
    gave_first = p[SEATS + view.seat * BLOCK + at.TITLE] < 0
    if view.gave and gave_first:
        give(p, view.seat, len(view.gave), gift_number(order, view.gave))
    for card in view.got:
        receive(p, view.seat, strength(order, card))
    if view.gave and not gave_first:
        give(p, view.seat, len(view.gave), gift_number(order, view.gave))
