"""What has just happened, as sentences: for the screen reader, and for the line on the table."""

from itertools import groupby

from game.i18n.cards import card_count, exact_name, suited_name
from game.i18n.declared import say, tell
from game.i18n.language import _
from game.i18n.names import Names
from game.match.players import is_shared
from game.rules.events import (
    Ending,
    Event,
    Events,
    Gave,
    HandEnded,
    Passed,
    Played,
    TrickEnded,
    WentOut,
)
from game.rules.reasons import FirstLead, LeadReason
from game.rules.switches import equal, exchange_limit, leads, seating
from game.rules.view import View
from game.rules.wording import telling
from game.rules.words import EventWords
from game.table.news import DeclinedToEqual, NewsItem, Reseated, TitlesForgotten

_PASSES_NAMED = 3


def announce(event: NewsItem, view: View, names: Names) -> str:
    """Word an event for the seat of `view`, who is addressed as "you"."""
    rules = view.rules

    def about(seat: int, you: str, other: str, **words: str) -> str:
        return (you if seat == view.seat else other).format(name=names.seat(seat), **words)

    told = _telling(event, view)
    by_rule = tell(told, view.seat, rules, names) if told else ""
    match event:
        case Gave():
            return _gift(event, view, names)
        case Played(seat, cards):
            play = suited_name(cards, rules)
            laid = about(seat, _("You play {play}."), _("{name} plays {play}."), play=play)
            return f"{laid} {by_rule}".strip()
        case Passed(seat, locked=False):
            return about(seat, _("You pass."), _("{name} passes."))
        case WentOut(seat, place) if place is not None:
            you, other = _("You are out: {title}."), _("{name} is out: {title}.")
            return about(seat, you, other, title=names.title_at(place, rules.players))
        case TrickEnded(winner, leader, ending):
            takes = about(winner, _("You take the trick."), _("{name} takes the trick."))
            then = about(leader, *_next_lead(ending)) if leader != winner else ""
            return " ".join(filter(None, (by_rule, takes, then)))
        case HandEnded():
            return _("The hand is over.")
        case _:
            return by_rule


def recap(events: Events, view: View, names: Names) -> list[str]:
    """Word several events, with a long row of passes as one sentence."""
    lines = []
    for are_passes, group in groupby(events, lambda event: isinstance(event, Passed)):
        row = [*group]
        if are_passes and len(row) > _PASSES_NAMED:
            lines.append(_("{n} players pass.").format(n=len(row)))
        else:
            lines += [announce(event, view, names) for event in row]
    return lines


def _telling(event: NewsItem, view: View) -> EventWords | None:
    match event:
        case DeclinedToEqual(seat, cards):
            return equal.freed(seat, cards)
        case Reseated():
            return seating.MOVED
        case TitlesForgotten():
            return exchange_limit.FORGOTTEN
        case FirstLead(seat, LeadReason.CARD):
            return leads.opens_by_card(seat, view.rules)
        case FirstLead(seat, LeadReason.TITLE) if view.titles:
            return leads.opens_by_title(seat, view.titles)
        case FirstLead(seat):
            return leads.opens_after_dealer(seat)
        case _:
            return telling(event, view)


def _next_lead(ending: Ending) -> tuple[str, str]:
    """Word who leads after a winner who is out, for that seat and for the others."""
    if ending is Ending.PASSES:
        return _("The lead passes to you."), _("The lead passes to {name}.")
    return _("You lead."), _("{name} leads.")


def _gift(event: Gave, view: View, names: Names) -> str:
    giver, taker = names.seat(event.seat), names.seat(event.to)
    if event.seat == view.seat:
        cards = exact_name(view.gave, view.rules)
        return _("You give {name} {cards}.").format(name=taker, cards=cards)
    if event.to == view.seat:
        cards = exact_name(view.got, view.rules)
        return _("{name} gives you {cards}.").format(name=giver, cards=cards)
    count = card_count(event.count)
    return _("{name} gives {other} {cards}.").format(name=giver, other=taker, cards=count)


def stamp(event: Event, view: View, names: Names) -> str:
    """Give the word or two stamped across the table for an event not to be missed, or nothing."""
    if isinstance(event, WentOut) and event.place is not None:
        title = names.title_at(event.place, view.rules.players)
        if event.seat == view.seat and not is_shared(names.players):
            return _("You are {title}!").format(title=title)
        return _("{name}: {title}!").format(name=names.seat(event.seat), title=title)
    told = telling(event, view)
    return say(told.stamp, view.rules, names, told.seat) if told and told.stamp else ""
