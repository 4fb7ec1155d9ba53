"""The points that a seat may expect from the hand after each of its choices."""

from typing import NamedTuple

from game.bots.expert import features, layout, silly_moves
from game.bots.expert import position as at
from game.bots.expert.gifts import MOST_GIFTS, gift_choices, give, given
from game.bots.expert.network import Network
from game.bots.expert.position import BLOCK, NOBODY, SEATS
from game.bots.expert.proof import Prover
from game.bots.expert.silly_moves import hand_of, plays_to_make
from game.bots.expert.translate import cards_of, gift_number, move_number, order_of, position_of
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.view import View

_ENDING_STEPS = 500
_WAY_OUT_STEPS = 200
_FIRST_TRY_STEPS = 25
"""Each move first gets so few, so that a hard proof cannot use up those of an easy one."""
_WORTH_PROVING, _LONGEST_WAY = 0.8, 4
"""Among several rivals, a way out is sought after moves so well valued, with so few plays left."""
_TRUE_SHARE = 0.87
"""The share of an estimated loss that is really lost, as `tools.bench coach` measures it."""
_OPTIMISM = 0.33
"""Fitted to hands among experts. The network also learnt against weaker play, and expects some."""
_ODDNESS = 0.002
"""What a pass, a split or a prized card costs for each rival. It only settles equal values."""
_SILLY_GAP = 0.002


class ValuedMove(NamedTuple):
    """A move, and the points that the seat may expect after it."""

    cards: Move
    points: float
    after: list[int]
    """The compact position that it leads to."""
    certain: bool | None = None
    """Whether it takes the best place left, where that is proved one way or the other."""
    silly: bool = False
    """Whether no person would choose it. It then comes first only if all are, or it is certain."""


def expected_points(p: list[int], seat: int, network: Network) -> float:
    """Estimate the points that `seat` will take from position `p`."""
    place = p[SEATS + seat * BLOCK + at.PLACE]
    if place != NOBODY:
        return p[at.PLAYERS] - place
    seen = [0] * layout.COUNT
    features.encode(p, seat, seen)
    share, rivals = network.value(seen), p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 1
    tempered = share - _OPTIMISM * share * (1 - share) * (1 - share)
    return 1 + p[at.FOULED] + rivals * tempered


def estimate(view: View, network: Network, also: Cards = ()) -> list[ValuedMove]:
    """Value each play and each cut, or each gift worth weighing and `also`, with no search.

    The best comes first. Out of turn, a pass stands for letting the cut go.
    """
    p = position_of(view)
    options = _gifts(view, p, network, also) if view.gift else _plays(view, p, network)
    if sound := [option.points for option in options if not option.silly]:
        ceiling = max(max(sound) - _SILLY_GAP, 1 + p[at.FOULED])
        options = [o._replace(points=min(o.points, ceiling)) if o.silly else o for o in options]
    return sorted(options, key=lambda o: (-o.points, o.silly, o.silly and len(o.cards)))


def _gifts(view: View, p: list[int], network: Network, also: Cards) -> list[ValuedMove]:
    assert view.gift
    seat, order, gifts, options = view.seat, order_of(view.rules, p), [0] * MOST_GIFTS, []
    del gifts[gift_choices(p, seat, view.gift.count, gifts) :]
    for gift in dict.fromkeys([*gifts, gift_number(order, also)] if also else gifts):
        give(after := p.copy(), seat, gift)
        points, silly = (
            expected_points(after, seat, network),
            silly_moves.gives_a_top_card(p, after, seat),
        )
        cards = cards_of(order, given(gift), view.hand)
        options.append(ValuedMove(cards, points, after, silly=silly))
    return options


def _plays(view: View, p: list[int], network: Network) -> list[ValuedMove]:
    seat, order, floor = view.seat, order_of(view.rules, p), 1 + p[at.FOULED]
    oddness = _ODDNESS * len(view.table.holders_after(seat))
    valued: dict[tuple[int, int], float] = {}
    options = []
    for cards in view.choices():
        move, after = move_number(order, cards, seat), p.copy()
        if cards or view.turn == seat:
            at.play(after, move)
        if silly_moves.is_doomed(after, seat):
            options.append(ValuedMove(cards, floor, after, silly=True))
            continue
        # Which of the 2s stand in hardly matters, and there can be hundreds of ways.
        twos = at.spare_twos(p, move)
        if (kind := (move ^ twos, twos.bit_count())) not in valued:
            points = expected_points(after, seat, network)
            if hand_of(after, seat):
                is_prized = bool(at.laid(p, move)[0] & silly_moves.prized(p))
                odd = silly_moves.splits(p, after, seat) + is_prized
                points = max(points - odd * oddness, (points + floor) / 2)
            valued[kind] = points
        silly = silly_moves.wastes_a_trump(p, after, seat, move)
        options.append(ValuedMove(cards, valued[kind], after, silly=silly))
    return options


def appraise(view: View, network: Network, also: Cards = ()) -> list[ValuedMove]:
    """Correct the estimates with what a bounded search can prove. The best comes first."""
    options = estimate(view, network, also)
    if not view.gift:
        options = _proved(view, options)
    best, floor = options[0].points, 1 + len(view.table.fouled)
    # A forbidden finish is worth the last place left: like a proof, that is no estimate.
    return [_calibrated(o, best) if o.certain is None and o.points > floor else o for o in options]


def _calibrated(option: ValuedMove, best: float) -> ValuedMove:
    """Narrow the gap to the best move, which the network's noise makes too wide on average."""
    return option._replace(points=best - (best - option.points) * _TRUE_SHARE)


def _proved(view: View, options: list[ValuedMove]) -> list[ValuedMove]:
    table, seat = view.table, view.seat
    rivals, floor = len(table.holders_after(seat)), 1 + len(table.fouled)
    # Unseen cards may be in no hand, as a bankrupt's are. The last rival's are then unknown.
    solvable = rivals == 1 and sum(view.unseen().values()) + len(view.hand) == sum(table.sizes)
    steps, prover = (
        _ENDING_STEPS if solvable else _WAY_OUT_STEPS,
        Prover(seat, len(table.finished), 0),
    )
    length = [plays_to_make(option.after, seat) for option in options]
    promising = floor + _WORTH_PROVING * rivals
    hopeful = [
        number
        for number, option in enumerate(options)
        if (solvable or length[number] <= (_LONGEST_WAY if option.points > promising else 1))
        and (option.cards or view.turn == seat)
    ]

    def directness(number: int) -> tuple[int, bool, int]:
        """Rank a way out as a person does: by the fewest plays, and with no wait."""
        return length[number], not options[number].cards, -len(options[number].cards)

    proved: dict[int, bool | None] = {}
    tries = [(number, _FIRST_TRY_STEPS) for number in sorted(hopeful, key=directness)]
    for number, most in tries[: steps // _FIRST_TRY_STEPS] + [
        (number, steps) for number in hopeful
    ]:
        if proved.get(number) is None:
            prover.steps = allowed = min(most, steps)
            proved[number] = prover.is_certain(options[number].after)
            steps -= allowed - max(prover.steps, 0)
    won = sorted((number for number in proved if proved[number]), key=directness)
    rest = [
        option._replace(points=floor, certain=False)
        if solvable and proved.get(number) is False
        else option
        for number, option in enumerate(options)
        if number not in won
    ]
    # The sort is stable: among lost moves, the one that the network likes gives most trouble.
    rest.sort(key=lambda option: (-option.points, option.silly))
    return [options[n]._replace(points=floor + rivals, certain=True) for n in won] + rest
