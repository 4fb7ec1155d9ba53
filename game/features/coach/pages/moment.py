"""A decision in cards: what lay on the table, what was held, and one move beside another."""

from game.features.coach.reasons import ReasonKind
from game.features.coach.review import KeyMoment
from game.features.coach.words.advice import Commentary, move_name, verdict_name
from game.i18n.cards import suits_name
from game.i18n.declared import say
from game.i18n.language import _, capital
from game.rules.cards import Cards
from game.rules.ranking import weakest_first
from game.rules.switches.leads import must_open_with
from game.rules.view import View
from game.ui.dom import Node, h
from game.ui.widgets import card_row


def position(view: View) -> Node:
    """Draw the play to beat and the cards held."""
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
        h(
            "div.held",
            h("p", _("You held")),
            card_row(weakest_first(view.hand, table.order)[::-1], rules),
        ),
    )


def key_moment(moment: KeyMoment, commentary: Commentary) -> Node:
    """Draw the move that mattered most beside the one that it is set against."""
    judgement = moment.judgement
    view, played, erred = judgement.view, judgement.played.cards, bool(judgement.grade)
    yours = _("You gave") if view.gift else _("You laid") if played else _("You chose")
    subject = _("Your move") if erred else _("The other move")
    return h(
        "section.moment",
        h("h3", _("The moment that mattered most")),
        position(view),
        h(
            "div.versus",
            _move(view, yours, played, good=not erred),
            _move(view, _("Better") if erred else _("Worse"), moment.other.cards, good=erred),
        ),
        h(
            "p",
            h("b", verdict_name(judgement), ". "),
            commentary.contrast(view, moment.better, moment.worse, subject),
            id="moment-why",
        ),
        _way_out(moment) if erred else None,
        id="moment",
    )


def _move(view: View, label: str, cards: Cards, good: bool) -> Node:
    name = h("figcaption", h("b", label), h("span.help", capital(move_name(view, cards))))
    shown = card_row(cards, view.rules) if cards else h("span.no-cards")
    return h("figure", shown.set(aria_hidden="true"), name, data_good=good)


def _way_out(moment: KeyMoment) -> Node | None:
    """Lay out the plays of the forced way out that was missed."""
    reason, rules = moment.judgement.hint().reason, moment.judgement.view.rules
    if (
        not reason
        or reason.kind not in (ReasonKind.WAY_OUT, ReasonKind.BEST_PLACE)
        or len(reason.line) < 2
    ):
        return None
    plays = (h("li", card_row(play, rules)) for play in reason.line)
    return h("div.way-out", h("p.help", _("The way out, if nobody answers:")), h("ol", *plays))
