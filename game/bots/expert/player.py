"""The expert: it takes the choice that is worth most."""

from game.bots.expert.appraisal import appraise
from game.bots.expert.network import shipped
from game.bots.repertoire import BY_RANK, covers
from game.rules.cards import Cards
from game.rules.options import Rules
from game.rules.view import View

KNOWS = BY_RANK
"""What `position` can play and the network was trained on."""


def can_appraise(rules: Rules) -> bool:
    """Under other rules, neither the network's values nor the search's proofs mean anything."""
    return covers(KNOWS, rules)


def decide(view: View) -> Cards:
    return appraise(view, shipped())[0].cards
