"""Asks the declarations what they have to say, for `game.i18n` to translate."""

from typing import Any

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.events import Event
from game.rules.options import SWITCHES, Rules
from game.rules.play import Play
from game.rules.reasons import obstacle
from game.rules.switch import Switch
from game.rules.switches import jokers
from game.rules.view import View
from game.rules.words import N_, Page, Spot, Telling, Text


def page_of(switch: Switch[Any], rules: Rules) -> Page:
    if switch.page:
        return switch.page(rules)
    value = rules.value(switch.name)
    return {} if value == switch.classic else {Spot.OWN_SECTION: [switch.choices[value].meaning]}


def telling(event: Event, view: View) -> Telling | None:
    """Give the words of the rule that caused `event`, if one did."""
    told = (switch.tells(event, view) for switch in SWITCHES.values() if switch.tells)
    return next(filter(None, told), None)


def task(view: View) -> Text:
    """Tell a seat that can answer the last play what it must do."""
    weakest = view.legal_moves()[0]
    if weakest.rank == JOKER:
        return _about_top(view, jokers.ONLY_ANSWER)
    texts = (hook(view, weakest) for hook in view.rules.hooks[Effect.task])
    return _about_top(view, next(filter(None, texts), N_("Beat {play}, or pass.")))


def no_answer(view: View) -> Text:
    objection = obstacle(view)
    if objection is Objection.WRONG_COUNT:
        classic = N_("None of your stronger groups is big enough for {play}")
    else:
        classic = N_("You have no answer to {play}")
    texts = (hook(view, objection) for hook in view.rules.hooks[Effect.no_answer])
    return _about_top(view, next(filter(None, texts), classic))


def refusal(view: View, card: Card, objection: Objection) -> Text:
    """Say why `card` is part of no legal play."""
    top = view.table.trick.top
    if objection is Objection.WRONG_COUNT:
        classic = N_("You would need {needed} to answer {play}.")
    elif top and card[0] == top.rank:
        classic = N_("The same rank is not enough to beat {play}.")
    else:
        classic = N_("That card is too low to beat {play}.")
    texts = (hook(view, card, objection) for hook in view.rules.hooks[Effect.refusal])
    text = next(filter(None, texts), classic).format(needed=Play([card] * len(top)))
    return _about_top(view, text)


def _about_top(view: View, text: Text) -> Text:
    return text.format(play=view.table.trick.top)
