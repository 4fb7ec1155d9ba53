"""The best move in a view, with its figures and the reason for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from game.bots.expert.appraisal import ValuedMove
from game.bots.levels import choose
from game.features.coach.contrast import promise, reasons, reasons_between
from game.features.coach.reasons import BLAMING, Reason
from game.features.coach.solver import EndgameSolver
from game.features.coach.weighing import (
    PROMISE_STEPS,
    can_weigh,
    deserves_blame,
    is_doomed,
    is_sure_of,
    weigh,
)
from game.i18n.names import Names
from game.rules.cards import Cards, as_move
from game.rules.view import View


@dataclass(frozen=True, slots=True)
class Hint:
    """A move that the coach advises, and what it can say for it."""

    cards: Cards
    reason: Reason | None = None
    """What sets it apart from the next best move."""
    figures: tuple[ValuedMove, ...] = ()
    """This move and the next best, with the points expected after each."""
    sure: bool = True
    is_hopeless: bool = False
    """Whether even this move heads for a forbidden finish."""

    def words(self, view: View, names: Names) -> str:
        # The words know of hints, so they cannot be imported before this module is.
        from game.features.coach.words.advice import hint_text

        return hint_text(view, self, names)

    @property
    def is_rough(self) -> bool:
        """Whether it is a rule of thumb, with no figures behind it."""
        return not self.sure and not self.figures


def hint(view: View) -> Hint:
    """Choose the best move, and explain it."""
    if view.gift and view.gift.forced:
        gift = choose("expert", view)
        return Hint(gift, next(_reasons_for_suits(view, gift), None))
    return explain(view, weigh(view))


def _reasons_for_suits(view: View, gift: Cards) -> Iterator[Reason]:
    """Set a forced gift against the others, which differ from it only by suit."""
    assert view.gift
    for cards in combinations(view.gift.candidates(view.rules, view.hand), len(gift)):
        if not view.objection(cards):
            yield from reasons_between(view, gift, cards)


def explain(view: View, options: list[ValuedMove]) -> Hint:
    """Explain the first of `options` by what sets it apart from the second."""
    best, figures = options[0], tuple(options[:2])
    if not can_weigh(view):
        return Hint(best.cards, sure=False)
    if best.certain:
        lost = next((option.cards for option in options if option.certain is False), None)
        proved = way_out(view, best.cards, EndgameSolver(view, PROMISE_STEPS), lost)
        return replace(proved, figures=figures)
    found = reasons(view, best, options[1]) if options[1:] else ()
    fair = (r for r in found if r.kind not in BLAMING or deserves_blame(view, *figures))
    return Hint(best.cards, next(fair, None), figures, is_sure_of(view), is_doomed(view, best))


def way_out(view: View, move: Cards, solver: EndgameSolver, lost: Cards | None = None) -> Hint:
    """Explain a move that is proved to take the best place left, as the move `lost` is not."""
    line = solver.line(view, move) if 0 < len(move) < len(view.hand) else ()
    worse = None if lost is None else as_move(lost)
    return Hint(move, Reason(promise(view, move), line=line, better=as_move(move), worse=worse))
