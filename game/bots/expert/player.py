"""The expert: it takes the choice that is worth most."""

from game.bots.expert.appraisal import appraise
from game.bots.expert.last_hand import for_the_match
from game.bots.expert.network import shipped
from game.bots.known_rules import EVERY_HOME, covers
from game.rules.cards import Cards
from game.rules.match import ScoreSheet
from game.rules.moves import Cut
from game.rules.options import Rules
from game.rules.view import View

_STYLE_SLACK = 0.018
"""The most that one move in a style may cost, in points for each rival at the table."""


def can_appraise(rules: Rules) -> bool:
    """Tell whether the network's values and the search's proofs hold under `rules`."""
    return covers(EVERY_HOME, rules)


def decide(view: View, sheet: ScoreSheet | None = None) -> Cards:
    """Choose a gift or a play. With the score `sheet`, play a last hand to win the match."""
    options = [o for o in appraise(view, shipped()) if not isinstance(o.cards, Cut)]
    return (for_the_match(view, sheet, options) if sheet else options[0]).cards


def nearly_as_good(view: View, move: Cards, others: list[Cards]) -> list[Cards]:
    """Keep those of `others` that lose little against `move`, and no proved way out."""
    options = {tuple(option.cards): option for option in appraise(view, shipped())}
    if (own := options.get(tuple(move))) is None or own.certain:
        return []
    least = own.points - _STYLE_SLACK * (view.rules.players - 1)
    weighed = (options[tuple(cards)] for cards in others)
    return [option.cards for option in weighed if option.points >= least and not option.silly]


def wants_to_cut(view: View) -> bool:
    return isinstance(appraise(view, shipped())[0].cards, Cut)
