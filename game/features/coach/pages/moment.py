"""A decision in cards: what lay on the table, what was held, and one move beside another."""

from game.features.coach.grades import Judgement
from game.features.coach.pairs import MovePair
from game.features.coach.reasons import PROMISES
from game.features.coach.words.advice import move_name
from game.i18n.cards import suits_name
from game.i18n.declared import say
from game.i18n.language import _, capital
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.switches.leads import must_open_with
from game.rules.view import View
from game.table.arrangement import arranged
from game.ui.dom import Node, h
from game.ui.intents import Intent
from game.ui.widgets import button, card_row, icon


def held(view: View, names: Names) -> Cards:
    """List a seat's cards in the order in which the player holds them."""
    return sum(arranged(view, names.settings.by_suit, names.settings.low_first), ())


def held_row(view: View, names: Names) -> Node:
    return h("div.held", h("p", _("You held")), card_row(held(view, names), view.rules))


def position(view: View, *below: Node | None) -> Node:
    """Draw the play to beat and what an answer must keep to, over the cards held."""
    table, rules = view.table, view.rules
    top = table.trick.top
    task = _("To beat") if view.turn == view.seat and not table.trick.bound else _("On the table")
    terms = [
        *([_("Low beats high")] if table.reversed else ()),
        *(
            [_("Only {suits}").format(suits=suits_name(s, rules))]
            if (s := table.trick.suits)
            else ()
        ),
        *([_("Equal or pass")] if table.trick.bound and view.turn == view.seat else ()),
        *([say(must_open_with(due), rules)] if (due := table.trick.due) else ()),
    ]
    return h(
        "div.position",
        h("p", _("The exchange") if view.gift else task if top else _("Your lead")),
        card_row(top, rules) if top else None,
        h("p.terms", " · ".join(terms)) if terms else None,
        *below,
    )


def made_label(judgement: Judgement) -> str:
    """Head the move that was really made."""
    if judgement.view.gift:
        return _("You gave")
    return _("You laid") if judgement.played.cards else _("You chose")


def position_answered(judgement: Judgement, names: Names) -> Node:
    """Draw a position with the move that was made in it."""
    view, cards = judgement.view, judgement.played.cards
    move = card_row(cards, view.rules) if cards else h("b", move_name(view, cards))
    return position(view, h("div.made", h("p", made_label(judgement)), move), held_row(view, names))


def other_label(pair: MovePair) -> str:
    return _("Next best") if pair.is_own_better else _("Coach’s choice")


def versus(pair: MovePair, label: str) -> Node:
    """Draw the player's move under `label`, beside the move that they are set against."""
    view = pair.judgement.view
    return h(
        "div.versus",
        move_figure(view, label, pair.own, good=pair.is_own_better),
        move_figure(view, other_label(pair), pair.other.cards, good=not pair.is_own_better),
    )


def move_figure(view: View, label: str, cards: Cards, good: bool) -> Node:
    name = h("figcaption", h("b", label), h("span.help", capital(move_name(view, cards))))
    shown = card_row(cards, view.rules) if cards else h("span.no-cards")
    return h("figure", shown.set(aria_hidden="true"), name, data_good=good)


def play_out_button(intent: Intent) -> Node:
    return button(intent, icon("play"), _("Play out both"), kind="primary", id="show-it")


def way_out(judgement: Judgement) -> Node | None:
    """Lay out the plays of the sure way out that was missed."""
    reason, rules = judgement.hint().reason, judgement.view.rules
    if not reason or reason.kind not in PROMISES or len(reason.line) < 2:
        return None
    plays = (h("li", card_row(play, rules)) for play in reason.line)
    return h("div.way-out", h("p.help", _("The sure way out could go like this:")), h("ol", *plays))
