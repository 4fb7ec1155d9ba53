"""What has just happened, as sentences: for the screen reader, and for the line on the table."""

from game.i18n.cards import card_count, card_name, cards_name
from game.i18n.language import _, capital
from game.i18n.names import Names
from game.rules.events import (
    Ending,
    Event,
    Gave,
    HandEnded,
    MustEqual,
    Passed,
    Played,
    Revolted,
    Skipped,
    TrickEnded,
    WentOut,
)
from game.rules.reasons import Opened, Right, beaten_alone
from game.rules.view import View
from game.table.news import Forgotten, Freed, Item


def announce(event: Item, view: View, names: Names) -> str:
    """Word an event for the seat of `view`, who is addressed as "you"."""
    rules = view.rules

    def about(seat: int, you: str, other: str, **words: str) -> str:
        return (you if seat == view.seat else other).format(name=names.seat(seat), **words)

    match event:
        case Gave():
            return _gift(event, view, names)
        case Played(seat, cards):
            play = cards_name(cards, rules)
            return about(seat, _("You play {play}."), _("{name} plays {play}."), play=play)
        case Passed(seat, locked=False):
            return about(seat, _("You pass."), _("{name} passes."))
        case Passed(seat):
            you = _("You pass, and are out of this trick.")
            return about(seat, you, _("{name} passes, and is out of this trick."))
        case Skipped(seat):
            you = _("The same rank again: you are skipped.")
            return about(seat, you, _("The same rank again: {name} is skipped."))
        case MustEqual(seat, cards):
            you = _("{play} or nothing: you may only equal or pass.")
            other = _("{play} or nothing: {name} may only equal or pass.")
            return about(seat, you, other, play=capital(cards_name(cards, rules)))
        case Revolted(reversed=True):
            return _("Revolution! Low cards now beat high ones.")
        case Revolted():
            return _("Counter-revolution! High cards win again.")
        case WentOut(seat, place) if place is not None:
            you, other = _("You are out: {title}."), _("{name} is out: {title}.")
            return about(seat, you, other, title=names.title_at(place, rules.players))
        case WentOut(seat):
            you = _("You went out on a forbidden card, and drop to the bottom.")
            return about(
                seat, you, _("{name} went out on a forbidden card, and drops to the bottom.")
            )
        case TrickEnded(winner, leader, ending):
            takes = about(winner, _("You take the trick."), _("{name} takes the trick."))
            leads = about(leader, *_next_lead(ending)) if leader != winner else ""
            return " ".join(filter(None, (_closed_by(ending, view), takes, leads)))
        case Freed(seat, cards):
            you = _("{play} or nothing: you pass, which frees the others.")
            other = _("{play} or nothing: {name} passes, which frees the others.")
            return about(seat, you, other, play=capital(cards_name(cards, rules)))
        case Opened():
            return _opening(event, view, names)
        case Forgotten():
            return _("Titles are forgotten: no exchange.")
        case HandEnded():
            return _("The hand is over.")
    raise AssertionError(event)


def _opening(event: Opened, view: View, names: Names) -> str:
    rules, asset = view.rules, ""
    if event.right is Right.CARD:
        asset = card_name(rules.first_lead, rules)
        you, other = (
            _("You open for holding the {asset}."),
            _("{name} opens for holding the {asset}."),
        )
    elif event.right is Right.TITLE and view.titles:
        asset = names.title_at(view.titles[event.seat], rules.players)
        you, other = _("You open as {asset}."), _("{name} opens as {asset}.")
    else:
        you, other = (
            _("You open, sitting after the dealer."),
            _("{name} opens, sitting after the dealer."),
        )
    text = you if event.seat == view.seat else other
    return text.format(name=names.seat(event.seat), asset=asset)


def _next_lead(ending: Ending) -> tuple[str, str]:
    """After a closing play, that its owner is out has only just been said."""
    if ending is Ending.PASSES:
        return _("You lead, as the next with cards."), _("{name} leads, as the next with cards.")
    return _("You lead."), _("{name} leads.")


def _closed_by(ending: Ending, view: View) -> str:
    if view.table.last_trick and (beaten := beaten_alone(view.table.last_trick)):
        if ending is Ending.JOKER:
            text = _("Nothing beats a joker, and one is enough for {play}.")
        else:
            text = _("One card of the top rank beats {play}, and closes.")
        return text.format(play=cards_name(beaten, view.rules))
    return {
        Ending.PASSES: "",
        Ending.JOKER: _("Nothing beats a joker."),
        Ending.TOP_RANK: _("The top rank closes."),
        Ending.FOUR: _("Four of a kind closes."),
    }[ending]


def _gift(event: Gave, view: View, names: Names) -> str:
    giver, taker = names.seat(event.seat), names.seat(event.to)
    if event.seat == view.seat:
        cards = cards_name(view.gave, view.rules)
        return _("You give {name} {cards}.").format(name=taker, cards=cards)
    if event.to == view.seat:
        cards = cards_name(view.got, view.rules)
        return _("{name} gives you {cards}.").format(name=giver, cards=cards)
    count = card_count(event.count)
    return _("{name} gives {other} {cards}.").format(name=giver, other=taker, cards=count)


def stamp(event: Event, view: View, names: Names) -> str:
    """Give the word or two stamped across the table for an event not to be missed, or nothing."""
    match event:
        case Revolted(reversed=reversed_):
            return _("Revolution!") if reversed_ else _("Counter-revolution!")
        case Skipped():
            return _("Skipped!")
        case MustEqual(cards=cards):
            return _("{play} or nothing!").format(play=capital(cards_name(cards, view.rules)))
        case WentOut(seat, place):
            if place is None:
                return _("Forbidden finish!")
            title = names.title_at(place, view.rules.players)
            return _("{name}: {title}!").format(name=names.seat(seat), title=title)
        case TrickEnded(ending=Ending.JOKER):
            return _("Joker!")
        case TrickEnded(ending=Ending.TOP_RANK | Ending.FOUR):
            return _("Closed!")
    return ""
