"""The expert: it takes the choice that is worth most."""

from game.bots.expert.appraisal import appraise
from game.bots.expert.network import shipped
from game.rules.cards import Cards
from game.rules.view import View


def decide(view: View) -> Cards:
    return appraise(view, shipped())[0].cards
