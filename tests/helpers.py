"""Positions in the protocol's notation: `position("355 466 77K 9*", "55 pass")`."""

from pathlib import Path

from game.match.faces import FACES
from game.match.players import ME, Player, bot, friend
from game.rules.cards import as_move, pick, ranks_of, without
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC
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


def players_of(*levels):
    """Seat a bot of each level, and a person for each "". The first person owns the profile."""
    players = [
        bot(face, level) if level else friend("", face)
        for face, level in zip(FACES, levels, strict=False)
    ]
    players[levels.index("")] = Player(ME, face=FACES[levels.index("")])
    return tuple(players)


def after(hand, moves):
    for move in moves.split():
        hand, _ = hand.apply(cards(hand, move))
    return hand


def cards(hand, move):
    return as_move(() if move == "pass" else pick(move, hand.hands[hand.turn]))


def events(hand, move):
    return hand.apply(cards(hand, move))[1]


def legal(hand):
    return [ranks_of(move) or "pass" for move in hand.view(hand.turn).legal_moves()]


def held(hand, seat):
    return ranks_of(hand.hands[seat])
