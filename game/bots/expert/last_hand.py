"""The last hand of a match, where it matters who else finishes where.

The network knows only the seat's own place. So once few cards are left, each choice is played out
by habit over many guesses at the unseen cards, and the score sheet says who would have won.
"""

from functools import cache

from game.bots.expert import position as at
from game.bots.expert.appraisal import ValuedMove
from game.bots.expert.bits import joined
from game.bots.expert.habit import reluctance
from game.bots.expert.moves import MOST_MOVES, cuts, legal_moves
from game.bots.expert.position import BLOCK, NOBODY, SEATS, SIZE
from game.bots.expert.silly_moves import is_doomed, plays_to_make
from game.bots.expert.translate import hold
from game.rules.match import ScoreSheet
from game.rules.pack import draw
from game.rules.view import View

_FEW_CARDS = 14
_CHOICES = 4
_GUESSES = 16
_CLEARLY = 0.25
"""Play-outs are rough, so the best move for points yields only to so much better a chance."""


def for_the_match(view: View, sheet: ScoreSheet, options: list[ValuedMove]) -> ValuedMove:
    """Pick among `options`, which are in order of points. `sheet` is that before this hand."""
    if view.gift or sum(view.table.sizes) > _FEW_CARDS or not _may_end(sheet):
        return options[0]

    @cache
    def worth(order: tuple[int, ...]) -> float:
        return _chance(sheet.after(order), view.seat)

    best, *others = options
    choices = [best, *(option for option in others if not option.silly)][:_CHOICES]
    guesses = [draw(f"{view.hand}/{len(view.table.moves)}/{n}") for n in range(_GUESSES)]

    def chance(option: ValuedMove) -> float:
        ends = (_played_out(_dealt(option.after, view.seat, guess)) for guess in guesses)
        return sum(map(worth, ends)) / _GUESSES

    if len(choices) == 1 or (needed := chance(best) + _CLEARLY) > 1:
        return best
    chances = {number: chance(option) for number, option in enumerate(choices) if number}
    likeliest = max(chances, key=chances.__getitem__)
    return choices[likeliest] if chances[likeliest] >= needed else best


def _may_end(sheet: ScoreSheet) -> bool:
    """Tell whether this hand may end a match of several. One of one hand is played for points."""
    length = sheet.length
    if length.kind == "points":
        return bool(sheet.played) and max(sheet.scores()) + sheet.rules.players >= length.count
    return length.kind == "hands" and 1 < sheet.played + 1 == length.count


def _chance(sheet: ScoreSheet, seat: int) -> float:
    """Estimate the chance that `seat` wins the match, from how far it is behind the best other."""
    if winners := sheet.winners():
        return (seat in winners) / len(winners)
    scores = sheet.scores()
    behind = max(score for other, score in enumerate(scores) if other != seat) - scores[seat]
    return min(max(0.5 - behind / (2 * len(scores)), 0.05), 0.95)


def _dealt(p: list[int], seat: int, guess: int) -> list[int]:
    """Share the unseen cards out among the rivals, as the digits of `guess` say."""
    p, unseen = p.copy(), at.unseen_by(p, seat)
    cards = [1 << bit for some in unseen for bit in range(some.bit_length()) if some >> bit & 1]
    for other in range(p[at.PLAYERS]):
        if other != seat:
            hand = 0, 0
            for _ in range(p[SEATS + other * BLOCK + SIZE]):
                guess, number = divmod(guess, len(cards))
                hand = joined(*hand, cards.pop(number), 0)
            hold(p, other, hand)
    return p


def _played_out(p: list[int]) -> tuple[int, ...]:
    """Give the seats in finishing order."""
    seats, moves = range(p[at.PLAYERS]), [0] * MOST_MOVES
    while (turn := p[at.TURN]) != NOBODY:
        if (
            p[at.MISSING] and any(cuts(p, seat, *at.held(p, seat), moves, 0) for seat in seats)
        ) or (found := legal_moves(p, *at.held(p, turn), moves)) == 1:
            at.play(p, moves[0])
        else:
            p = min((_tried(p, move) for move in moves[:found]), key=lambda tried: tried[0])[1]
    return tuple(sorted(seats, key=lambda seat: p[SEATS + seat * BLOCK + at.PLACE]))


def _tried(p: list[int], move: int) -> tuple[tuple[int, float], list[int]]:
    """Give a move's sort key and the position after it.

    So near the end nobody passes by choice, and of the last two plays the higher goes first.
    """
    seat = p[at.TURN]
    at.play(after := p.copy(), move)
    if move == at.PASS or is_doomed(after, seat):
        return (3 if move == at.PASS else 4, 0), after
    left = plays_to_make(after, seat)
    if left <= 1:
        return (left, -at.rank_of(move)), after
    return (2, reluctance(p, after, seat, at.laid(p, move)[0])), after
