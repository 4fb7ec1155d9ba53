"""A process that meets ever new rules, as an arena's bot does, must not keep them all."""

import gc
import random

from game.bots.expert.translate import rule_fields
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.ranking import ranking
from tools.random_play import random_rules


def rules_alive():
    gc.collect()
    return sum(type(thing) is Rules for thing in gc.get_objects())


def test_rules_that_were_met_long_ago_are_let_go():
    rng, before = random.Random(1), rules_alive()
    for _ in range(1000):
        rules = random_rules(rng)
        for derive in (pack, ranking, rule_fields):
            derive(rules)
    assert rules_alive() - before < 500
