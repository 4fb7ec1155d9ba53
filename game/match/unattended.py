"""A match played to its end with a bot in the player's seat, and nobody watching."""

from dataclasses import replace

from game.bots.levels import choose, cuts
from game.local import decider
from game.match.state import MatchState
from game.ports import Work


def playing_hand(save: MatchState, level: str) -> Work[MatchState]:
    hand = save.hand
    while (seat := hand.turn) is not None:
        cut = hand.cutting()
        if cut and cuts(save.players[cut.seat].level or level, hand.view(cut.seat)):
            hand, _ = hand.apply(cut.cards)
        elif save.players[seat].level:
            hand, _ = hand.apply(decider(save, seat)(hand.view(seat), save.match))
        else:
            hand, _ = hand.apply(choose(level, hand.view(seat), save.match))
        yield None
    return replace(save, hand=hand)


def playing_match(save: MatchState, level: str) -> Work[MatchState]:
    while not (save := (yield from playing_hand(save, level))).score_sheet.winners():
        save = save.next_hand()
    return save
