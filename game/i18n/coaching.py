"""The coach's words: hints and their reasons, grades, and kinds of mistake."""

from game.coach.grades import Fault, Grade, Judgement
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
    text = {
        Why.GOES_OUT: _("You go out!"),
        Why.WAY_OUT: _("You go out next by force."),
        Why.BEST_PLACE: _("You take the best place left by force."),
        Why.AVOIDS_FOUL: _("Playing {cards} would mean a forbidden finish."),
        Why.AVOIDS_DEAD_END: _("Playing {cards} would leave you nothing you may finish on."),
        Why.UNANSWERABLE: _("Nobody can answer that, so you will lead next."),
        Why.TOO_MANY_FOR_NEXT: _("{name} plays next with one card left: too few to match a group."),
        Why.HIGHEST_FOR_NEXT: _("{name} plays next with one card left, so play your strongest."),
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
    text = text.format(cards=cards, name=names.seat(reason.seat))
    line = " → ".join(cards_name(play, view.rules) for play in reason.line[1:])
    return " ".join((text, _("If nobody answers: {line}.").format(line=line))) if line else text


def verdict_name(judgement: Judgement) -> str:
    return _("Best move") if judgement.is_best else grade_name(judgement.grade)


def remark_on(judgement: Judgement) -> str:
    """Say how the move played stands to the one advised, if they differ."""
    if fault := judgement.fault:
        return fault_name(fault)
    if judgement.is_best:
        return ""
    if judgement.best.certain:
        return _("That may win too, but the coach cannot prove it")
    return _("That is good too")


def advice_text(judgement: Judgement, names: Names) -> str:
    advice = hint_text(judgement.view, judgement.hint(), names)
    return _("The coach says: {hint}").format(hint=advice)


def cost_text(judgement: Judgement) -> str:
    """Say what a mistake costs without giving the answer away."""
    if judgement.gives_up_way_out:
        return _("That gives up a forced way out.")
    return _("That costs {loss} points.").format(loss=decimal(judgement.shown_loss, 2))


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
        Fault.TOO_HIGH: _("Playing cards that are too strong"),
        Fault.TOO_LOW: _("Playing cards that are too weak"),
        Fault.KEPT_WHOLE: _("Playing too many cards at once"),
    }[fault]
