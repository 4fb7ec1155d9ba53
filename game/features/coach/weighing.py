"""The expert's values, corrected by the further proofs that hints and grades share."""

from dataclasses import replace

from game.bots import generic
from game.bots.expert.appraisal import ValuedMove, appraise
from game.bots.expert.network import shipped
from game.bots.expert.player import can_appraise
from game.bots.traps import leads_to_foul
from game.features.coach.facts import MoveFacts, identity
from game.features.coach.solver import EndgameSolver
from game.rules.cards import Cards, as_move
from game.rules.options import CLASSIC, PRESETS, Rules
from game.rules.view import View

PROMISE_STEPS = 500
"""No fewer than the expert ever takes, so that a way out which it has found is found again."""
_PLAYED_STEPS = 1000
_MOST_RANKS = 6
_CLOSE = 0.015
"""Two moves are about as good if less than this, in points for each rival, lies between them."""
_MEASURED = tuple(PRESETS[name] for name in ("classic", "french", "daifugo"))


def can_weigh(view: View) -> bool:
    """Tell whether the coach has figures for this choice."""
    return can_appraise(view.rules) and not (view.gift and view.gift.forced)


def is_sure(rules: Rules, measured: tuple[Rules, ...] = _MEASURED) -> bool:
    """Tell whether the coach's figures have been measured under these rules."""
    return replace(rules, exchange_limit=CLASSIC.exchange_limit) in measured


def is_sure_of(view: View, measured: tuple[Rules, ...] = _MEASURED) -> bool:
    """Tell whether the figures are measured for this view. A position set up part-way is not."""
    return is_sure(view.rules, measured) and not view.table.absent


def gives_up_way_out(better: ValuedMove, worse: ValuedMove) -> bool:
    """Tell whether `better` is proved to be a way out, and `worse` to be none."""
    return bool(better.certain) and worse.certain is False


def deserves_blame(view: View, better: ValuedMove, worse: ValuedMove) -> bool:
    """Tell whether `worse` is clearly so: by its figure, by a proof, or by a forbidden finish."""
    if better.points - worse.points >= _CLOSE * (view.rules.players - 1):
        return True
    return gives_up_way_out(better, worse) or is_doomed(view, worse)


def is_doomed(view: View, option: ValuedMove) -> bool:
    """Tell whether a move is a forbidden finish, or leaves only such, and is no way out."""
    is_possible = view.rules.no_top_finish and not option.certain
    return is_possible and MoveFacts(view, option.cards).is_doomed


def weigh(view: View, also: Cards = ()) -> list[ValuedMove]:
    """Value each play, or each gift worth weighing and `also`. The one to advise comes first."""
    if not can_weigh(view):
        return _unweighed(view, also)
    options = appraise(view, shipped(), also)
    if view.gift or _is_far_from_out(view):
        return options
    if (way := EndgameSolver(view, PROMISE_STEPS).way_out(view)) is None:
        return options
    return _won_by(view, options, option_for(view, options, way))


def _is_far_from_out(view: View) -> bool:
    """Tell whether a search for a way out is futile. Once false it stays so, as a promise needs."""
    rivals, ranks = view.table.holders_after(view.seat), {card.rank for card in view.hand}
    return len(rivals) > 1 and len(ranks) > _MOST_RANKS and not view.rules.shapes.runs


def _unweighed(view: View, also: Cards) -> list[ValuedMove]:
    """Put the generic bot's choice first, and value all alike: at the mean of the places left."""
    table = view.table
    mean = 1 + len(table.fouled) + len(table.holders_after(view.seat)) / 2
    moves = (_rough_choice(view), *view.choices(), *([also] if also else []))
    return [ValuedMove(move, mean, []) for move in dict.fromkeys(map(as_move, moves))]


def _rough_choice(view: View) -> Cards:
    if (cut := view.cut()) and not leads_to_foul(view, cut):
        return cut
    return generic.decide(view) if view.turn == view.seat else ()


def settle(view: View, options: list[ValuedMove], move: Cards) -> list[ValuedMove]:
    """If the first of `options` is a way out, try to settle whether `move` is another."""
    played = option_for(view, options, move)
    if not options[0].certain or played.certain is not None:
        return options
    wins = EndgameSolver(view, _PLAYED_STEPS).after_move(view, move)
    if wins is None:
        return options
    if wins:
        return _won_by(view, options, played)
    points = 1 + len(view.table.fouled) if _knows_every_card(view) else played.points
    return [o._replace(points=points, certain=False) if o is played else o for o in options]


def option_for(view: View, options: list[ValuedMove], move: Cards) -> ValuedMove:
    """Find the option that is `move`, or that the rules cannot tell from it."""
    wanted = identity(view, move)
    return next(option for option in options if identity(view, option.cards) == wanted)


def _won_by(view: View, options: list[ValuedMove], way: ValuedMove) -> list[ValuedMove]:
    """Put `way` first, valued as a proved way to the best place left."""
    won = way._replace(points=view.rules.players - len(view.table.finished), certain=True)
    return [won, *(option for option in options if option is not way)]


def _knows_every_card(view: View) -> bool:
    rivals = [view.table.sizes[seat] for seat in view.table.holders_after(view.seat)]
    return rivals == [sum(view.unseen().values())]
