"""The coach's words: hints and their reasons, grades, and kinds of mistake."""

from game.coach.grades import Fault, Grade
from game.coach.hints import Hint
from game.coach.reasons import Reason, Why
from game.i18n.cards import cards_name
from game.i18n.language import _, decimal, ngettext, pgettext
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.view import View


def move_name(view: View, cards: Cards) -> str:
    return cards_name(cards, view.rules) if cards else _("a pass")


def hint_text(view: View, hint: Hint, names: Names) -> str:
    if view.gift:
        advice = pgettext("advice", "Give {play}.").format(play=move_name(view, hint.cards))
    elif hint.cards:
        advice = pgettext("advice", "Play {play}.").format(play=move_name(view, hint.cards))
    else:
        advice = pgettext("advice", "Pass.")
    why = _reason(view, hint.reason, names) if hint.reason else _figures(view, hint)
    doubt = "" if hint.sure else _("(The coach is less sure here.)")
    return " ".join(filter(None, (advice, why, doubt)))


def _figures(view: View, hint: Hint) -> str:
    if len(hint.figures) < 2:
        return ""
    (_cards, best), (other, second) = hint.figures
    text = _("Points expected: {best}, against {second} with {other}.")
    if decimal(best, 2) == decimal(second, 2):
        text = _("Points expected: {best}, the same as with {other}.")
    return text.format(
        best=decimal(best, 2), second=decimal(second, 2), other=move_name(view, other)
    )


def _reason(view: View, reason: Reason, names: Names) -> str:
    if reason.why is Why.WAY_OUT and reason.line[1:]:
        line = " → ".join(cards_name(play, view.rules) for play in reason.line[1:])
        return _("You go out next by force. If nobody answers: {line}.").format(line=line)
    text = {
        Why.GOES_OUT: _("You go out!"),
        Why.WAY_OUT: _("You go out next by force."),
        Why.AVOIDS_FOUL: _("Playing {cards} would mean a forbidden finish."),
        Why.UNANSWERABLE: _("Nobody can answer that, so you will lead next."),
        Why.TOO_MANY_FOR_NEXT: _("{name} plays next with one card left: too few to match a group."),
        Why.HIGHEST_FOR_NEXT: _("{name} plays next with one card left, so go as high as you can."),
        Why.REVOLUTION: _("The revolution makes most of your cards stronger."),
        Why.SKIPS: _("It skips {name}."),
        Why.SAVES_JOKER: _("Only a joker would answer: save it for later."),
        Why.KEEPS_GROUP: _("That keeps {cards} together."),
        Why.SAVES_BEST: _("Any answer would spend your best cards."),
        Why.SHEDS_WEAKEST: _("That rids you of your weakest rank."),
        Why.CHEAPEST: _("It is your cheapest answer, and splits no group."),
        Why.GIVES_WEAKEST: _("You hold nothing weaker."),
        Why.GIVES_LONE: _("That leaves every group of yours whole."),
    }[reason.why]
    cards = cards_name(reason.cards, view.rules) if reason.cards else ""
    return text.format(cards=cards, name=names.seat(reason.seat))


def doubt_text(fault: Fault, loss: float) -> str:
    text = _("Think again. {fault} costs about {loss} points.")
    return text.format(fault=fault_name(fault), loss=decimal(loss, 1))


def grade_name(grade: Grade) -> str:
    return (_("Sound move"), _("Slip"), _("Mistake"), _("Bad mistake"))[grade]


def mistake_count(count: int) -> str:
    return ngettext("{n} mistake", "{n} mistakes", count).format(n=count)


def fault_name(fault: Fault) -> str:
    return {
        Fault.GIFT: _("Giving the wrong cards in the exchange"),
        Fault.MISSED_WAY_OUT: _("Missing a forced way out"),
        Fault.PASSED: _("Passing when it was better to play"),
        Fault.SPENT_JOKER: _("Spending a joker too soon"),
        Fault.SPLIT: _("Splitting a group"),
        Fault.PLAYED: _("Playing when it was better to pass"),
        Fault.TOO_HIGH: _("Playing too high"),
        Fault.TOO_LOW: _("Playing too low"),
        Fault.KEPT_WHOLE: _("Playing too many cards at once"),
    }[fault]
