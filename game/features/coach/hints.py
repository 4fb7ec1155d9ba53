"""The best move in a view, with its figures and the reason for it."""

from dataclasses import dataclass, replace

from game.bots.expert.appraisal import ValuedMove
from game.bots.levels import choose
from game.features.coach.flaws import Flaw, flaw_of
from game.features.coach.reasons import Reason, ReasonKind, reason_for
from game.features.coach.solver import EndgameSolver
from game.features.coach.weighing import PROMISE_STEPS, can_weigh, weigh
from game.i18n.names import Names
from game.rules.cards import JOKER, Cards
from game.rules.judge import forbids_finish
from game.rules.moves import Lay
from game.rules.options import CLASSIC, PRESETS, Rules
from game.rules.ranking import ranking
from game.rules.view import View


@dataclass(frozen=True, slots=True)
class Hint:
    """A move that the coach advises, and what it can say for it."""

    cards: Cards
    reason: Reason | None = None
    figures: tuple[tuple[Cards, float], ...] = ()
    """The points expected after this move, and after the next best."""
    sure: bool = True
    flaw: Flaw | None = None
    """For want of a reason, what is wrong with the next best."""

    def words(self, view: View, names: Names) -> str:
        # The words know of hints, so they cannot be imported before this module is.
        from game.features.coach.words.advice import hint_text

        return hint_text(view, self, names)

    @property
    def is_rough(self) -> bool:
        """Whether it is a rule of thumb, with no figures behind it."""
        return not self.sure and not self.figures


_MEASURED = tuple(PRESETS[name] for name in ("classic", "french", "daifugo"))


def is_sure(rules: Rules, measured: tuple[Rules, ...] = _MEASURED) -> bool:
    """Tell whether the coach's figures have been measured under these rules."""
    return replace(rules, exchange_limit=CLASSIC.exchange_limit) in measured


def is_sure_of(view: View, measured: tuple[Rules, ...] = _MEASURED) -> bool:
    """Tell whether the figures are measured for this view. A position set up part-way is not."""
    return is_sure(view.rules, measured) and not view.table.absent


def hint(view: View) -> Hint:
    """Choose the best move, and explain it."""
    if view.gift and view.gift.forced:
        gift = choose("expert", view)
        return Hint(gift, reason_for(view, gift) if view.has_choice else None)
    return explain(view, weigh(view))


def explain(view: View, options: list[ValuedMove], rather_than: Cards | None = None) -> Hint:
    """Explain the first of `options`, with no reason that is as true of `rather_than`."""
    if not can_weigh(view):
        return Hint(options[0].cards, sure=False)
    best, figures = options[0], tuple((option.cards, option.points) for option in options[:2])
    if best.certain:
        return replace(
            way_out(view, best.cards, EndgameSolver(view, PROMISE_STEPS)), figures=figures
        )
    reason = reason_for(view, best.cards, rather_than)
    flaw = flaw_of(view, options[1], best) if reason is None and options[1:] else None
    return Hint(best.cards, reason, figures, is_sure_of(view), flaw)


def way_out(view: View, move: Cards, solver: EndgameSolver) -> Hint:
    """Explain a move that is proved to take the best place left."""
    if len(move) == len(view.hand):
        return Hint(move, Reason(ReasonKind.GOES_OUT))
    kind = ReasonKind.BEST_PLACE if _rival_may_foul(view) else ReasonKind.WAY_OUT
    return Hint(move, Reason(kind, line=solver.line(view, move) if move else ()))


def _rival_may_foul(view: View) -> bool:
    """Tell whether a rival may go out sooner, yet be placed lower, on a forbidden card."""
    rules, top = view.rules, view.table.trick.top
    reverses = rules.revolution or rules.run_revolution or rules.jack_reverses
    orders = (ranking(rules), ranking(rules, True)) if reverses else (view.table.order,)
    beaten = (top, *(Lay([card]) for card in view.hand if card.rank == JOKER))
    lone = [Lay([card]) for card in view.unseen_cards()]
    if rules.no_top_finish and any(play.rank in rules.shapes.wild for play in lone):
        return True
    return any(forbids_finish(rules, o, play, b) for o in orders for play in lone for b in beaten)
