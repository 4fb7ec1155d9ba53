"""The expert: it takes the choice that is worth most."""

from game.bots.expert.appraisal import appraise
from game.bots.expert.network import shipped
from game.bots.expert.stakes import for_the_match
from game.bots.repertoire import EVERY_HOME, covers
from game.rules.cards import Cards
from game.rules.match import Match
from game.rules.options import Rules
from game.rules.play import Cut
from game.rules.view import View

KNOWS = EVERY_HOME
"""What `position` can play and the networks were trained on."""


def can_appraise(rules: Rules) -> bool:
    """Under other rules, neither the network's values nor the search's proofs mean anything."""
    return covers(KNOWS, rules)


def decide(view: View, sheet: Match | None = None) -> Cards:
    """Choose a gift or a play. With the score `sheet`, play a last hand to win the match."""
    options = [o for o in appraise(view, shipped(view.rules)) if not isinstance(o.cards, Cut)]
    return (for_the_match(view, sheet, options) if sheet else options[0]).cards


def wants_to_cut(view: View) -> bool:
    return isinstance(appraise(view, shipped(view.rules))[0].cards, Cut)
