"""Positions in the protocol's notation: `position("355 466 77K 9*", "55 pass")`."""

import random
from pathlib import Path

from game.rules.cards import in_order, pick, ranks_of, without
from game.rules.hand import Deal, Hand
from game.rules.match import Match
from game.rules.options import CHOICES, CLASSIC
from game.rules.pack import pack

FIXTURES = Path(__file__).with_name("fixtures")


def position(hands, moves="", *, leader=0, titles=None, **rules):
    texts = hands.split()
    rules = CLASSIC.with_changes({"players": len(texts), **rules})
    left, dealt = pack(rules), []
    for text in texts:
        dealt.append(pick(text, left))
        left = without(left, dealt[-1])
    return after(Hand.start(Deal(rules, tuple(dealt), leader, titles)), moves)


def after(hand, moves):
    for move in moves.split():
        hand, _ = hand.apply(cards(hand, move))
    return hand


def cards(hand, move):
    return () if move == "pass" else pick(move, hand.hands[hand.turn])


def events(hand, move):
    return hand.apply(cards(hand, move))[1]


def legal(hand):
    return [ranks_of(move) or "pass" for move in hand.view(hand.turn).legal_moves()]


def held(hand, seat):
    return ranks_of(hand.hands[seat])


def random_rules(rng):
    return CLASSIC.with_changes({name: rng.choice(values) for name, values in CHOICES.items()})


def random_start(rules, seed):
    """Deal a first or a second hand, so that about half have an exchange."""
    rng, match = random.Random(seed), Match(rules)
    if rng.random() < 0.5:
        match = match.after(tuple(rng.sample(range(rules.players), rules.players)))
    return Hand.start(match.next_deal(str(seed)))


def random_move(hand, rng):
    view = hand.view(hand.turn)
    if gift := view.gift:
        forced = gift.default(view.rules, view.hand)
        return forced if gift.forced else tuple(rng.sample(view.hand, gift.count))
    moves = view.legal_moves()
    return rng.choices(moves, [1 + len(move) ** 2 for move in moves])[0]


def random_hand(rules, seed):
    """Yield every position of a hand played at random."""
    rng, hand = random.Random(seed), random_start(rules, seed)
    yield hand
    while hand.turn is not None:
        hand, _ = hand.apply(random_move(hand, rng))
        yield hand


def reshuffled(hand, seat, rng):
    """Replay `hand` from another deal that `seat` could not tell from the real one."""
    view, others = hand.view(seat), [s for s in range(len(hand.hands)) if s != seat]
    exchanged = {card for move in hand.moves[: len(hand.gifts)] for card in move}
    order = Hand.start(hand.deal).table.order
    ceiling = {
        gift.seat: min(
            order.index(card[0]) for card in gift.default(view.rules, hand.deal.hands[gift.seat])
        )
        for gift in hand.gifts
        if gift.forced
    }
    dealt = [list(cards) for cards in hand.deal.hands]
    loose = {card for s in others for card in hand.hands[s]} - exchanged
    for _ in range(60):
        a, b = rng.sample(others, 2)
        i, j = rng.randrange(len(dealt[a])), rng.randrange(len(dealt[b]))
        x, y = dealt[a][i], dealt[b][j]
        fits = all(order.index(c[0]) < ceiling.get(s, 99) for s in (a, b) for c in (x, y))
        if x in loose and y in loose and fits:
            dealt[a][i], dealt[b][j] = y, x
    twin = Hand.start(
        Deal(view.rules, tuple(map(in_order, dealt)), hand.deal.leader, hand.deal.titles)
    )
    for move in hand.moves:
        twin, _ = twin.apply(move)
    return twin
