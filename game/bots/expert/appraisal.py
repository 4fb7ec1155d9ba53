"""The points that a seat may expect from the hand after each of its choices."""

from typing import NamedTuple

from game.bots.expert import features, layout
from game.bots.expert import position as at
from game.bots.expert.gifts import gift_choices, give
from game.bots.expert.network import Network
from game.bots.expert.position import BLOCK, NOBODY, SEATS
from game.bots.expert.proof import Prover
from game.bots.expert.translate import gift_cards, gift_number, move_number, position_of
from game.rules.cards import Cards
from game.rules.play import Play
from game.rules.view import View

_ENDING_STEPS = 500
_WAY_OUT_STEPS = 200
_WORTH_PROVING = 0.7
"""With several rivals left, a forced way out is sought only after moves valued above this."""
_TRUE_SHARE = 0.87
"""The share of an estimated loss that is really lost, as `tools.bench coach` measures it."""
_OPTIMISM = 0.33
"""Fitted to hands among experts. The network also learnt against weaker play, and expects some."""


class Option(NamedTuple):
    cards: Play
    points: float
    after: list[int]
    """The compact position that it leads to."""
    certain: bool | None = None
    """Whether it takes the best place left, where that is proved one way or the other."""


def expected_points(p: list[int], seat: int, network: Network) -> float:
    place = p[SEATS + seat * BLOCK + at.PLACE]
    if place != NOBODY:
        return p[at.PLAYERS] - place
    seen = [0] * layout.COUNT
    features.encode(p, seat, seen)
    rivals = p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 1
    return 1 + p[at.FOULED] + rivals * _tempered(network.value(seen))


def _tempered(share: float) -> float:
    """Lower the network's hopes to what comes true among experts, keeping their order."""
    return share - _OPTIMISM * share * (1 - share) * (1 - share)


def estimate(view: View, network: Network, also: Cards = ()) -> list[Option]:
    """Value each play, or each gift worth weighing and `also`, by the network alone.

    The best comes first.
    """
    p, order, choices = position_of(view), view.table.order, []
    if view.gift:
        count, gifts = view.gift.count, [0] * at.MOST_MOVES
        del gifts[gift_choices(p, view.seat, count, gifts) :]
        for gift in dict.fromkeys([*gifts, gift_number(order, also)] if also else gifts):
            give(after := p.copy(), view.seat, count, gift)
            choices.append((gift_cards(order, gift, count, view.hand), after))
    for cards in view.legal_moves():
        at.play(after := p.copy(), move_number(order, cards))
        choices.append((cards, after))
    options = [Option(cards, expected_points(q, view.seat, network), q) for cards, q in choices]
    return sorted(options, key=lambda option: -option.points)


def appraise(view: View, network: Network, also: Cards = ()) -> list[Option]:
    """Correct the estimates with what a bounded search can prove. The best comes first."""
    options = estimate(view, network, also)
    if not view.gift:
        options = _proved(view, options)
    best = options[0].points
    return [o if o.certain is not None else _calibrated(o, best) for o in options]


def _calibrated(option: Option, best: float) -> Option:
    """Narrow the gap to the best move, which the network's noise makes too wide on average."""
    return option._replace(points=best - (best - option.points) * _TRUE_SHARE)


def _proved(view: View, options: list[Option]) -> list[Option]:
    table = view.table
    rivals, floor = len(table.holders_after(view.seat)), 1 + len(table.fouled)
    # In a position that holds only part of the pack, the last rival's cards are not known.
    solvable = rivals == 1 and sum(view.unseen().values()) + len(view.hand) == sum(table.sizes)
    prover = Prover(view.seat, len(table.finished), _ENDING_STEPS if solvable else _WAY_OUT_STEPS)
    # Where the network is equally sure of several moves, the strongest is the quickest to prove.
    for number, option in sorted(enumerate(options), key=lambda o: (-o[1].points, -o[0])):
        if solvable or option.points > floor + _tempered(_WORTH_PROVING) * rivals:
            certain = prover.is_certain(option.after)
            if certain:
                options[number] = option._replace(points=floor + rivals, certain=True)
            elif solvable and certain is False:
                options[number] = option._replace(points=floor, certain=False)
    # The sort is stable: among lost moves, the one that the network likes gives most trouble.
    # Among won ones, the largest play ends the hand soonest.
    return sorted(options, key=lambda o: (-o.points, -len(o.cards) if o.certain else 0))
