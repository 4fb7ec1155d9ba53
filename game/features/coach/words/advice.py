"""The coach's words: hints and their reasons, grades, and kinds of mistake."""

from collections.abc import Sequence

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.contrast import reasons
from game.features.coach.grades import Grade, Judgement, MistakeKind
from game.features.coach.hints import Hint
from game.features.coach.reasons import BLAMING, PROMISES, Reason, ReasonKind
from game.features.coach.weighing import deserves_blame
from game.features.coach.words.reasons import blame_text, doing, praise_text
from game.i18n.cards import exact_name, suited_name
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import Names
from game.rules.cards import Cards, as_move
from game.rules.moves import Cut
from game.rules.view import View

_KEEPING = (
    ReasonKind.SPENDS_WILD,
    ReasonKind.SPENDS_MASTER,
    ReasonKind.SPENDS_SPADE,
    ReasonKind.SPENDS_EIGHT,
    ReasonKind.SPENDS_HIGH,
    ReasonKind.SPENDS_STRONGEST,
    ReasonKind.BREAKS_RUN,
    ReasonKind.SPLITS,
)
"""Most moves keep what these reasons praise a move for keeping, so a hint names the other move."""


def move_name(view: View, cards: Cards) -> str:
    """Name a move. Doing nothing has a name only for a caption: in a sentence, use `doing`."""
    if not cards:
        return pgettext("caption", "Pass") if view.turn == view.seat else _("No cut")
    if isinstance(cards, Cut):
        return _("a cut with {play}").format(play=suited_name(cards, view.rules))
    return exact_name(cards, view.rules) if view.gift else suited_name(as_move(cards), view.rules)


def hint_text(view: View, hint: Hint, names: Names) -> str:
    """Advise a move, with its reason or else as the coach's estimate."""
    why = ""
    if hint.reason:
        why = (blame_text if hint.reason.kind in BLAMING else praise_text)(view, hint.reason, names)
    elif hint.is_hopeless:
        why = _("No good move is left.")
    elif len(hint.figures) > 1:
        why = _("It is a close choice, by the coach’s estimate.")
        if deserves_blame(view, hint.figures[0], hint.figures[1]):
            why = _("That is the coach’s estimate.")
        return f"{_advice(view, hint.cards)} {why}"
    other = hint.reason.worse if hint.reason and hint.reason.kind in _KEEPING else None
    return _hint_with(view, hint, why, other)


def _hint_with(view: View, hint: Hint, why: str, other: Cards | None = None) -> str:
    doubt = "" if hint.sure else _("(The coach is less sure here.)")
    if hint.is_rough:
        doubt = _("(A rough hint: the coach has not learnt these rules.)")
    advice = _preference(view, hint.cards, other) if other else _advice(view, hint.cards)
    return " ".join(filter(None, (advice, why, doubt)))


def _preference(view: View, cards: Cards, other: Cards) -> str:
    """Advise a move rather than `other`, unless it is clear which that is or they read alike."""
    play, rejected = move_name(view, cards), move_name(view, other)
    if isinstance(cards, Cut) or isinstance(other, Cut) or play == rejected:
        return _advice(view, cards)
    if view.gift:
        text = pgettext("advice", "Give {play} rather than {other}.")
    elif cards:
        text = pgettext("advice", "Play {play} rather than {other}.")
    else:
        text = pgettext("advice", "Pass rather than play {other}.")
    return text.format(play=play, other=rejected)


def _advice(view: View, cards: Cards) -> str:
    if not cards:
        in_turn = view.turn == view.seat
        return pgettext("advice", "Pass.") if in_turn else pgettext("advice", "Do not cut in.")
    if isinstance(cards, Cut):
        return pgettext("advice", "Cut in with {play}.").format(play=suited_name(cards, view.rules))
    text = pgettext("advice", "Give {play}.") if view.gift else pgettext("advice", "Play {play}.")
    return text.format(play=move_name(view, cards))


def _estimate(view: View, better: ValuedMove, worse: ValuedMove, subject: str = "") -> str:
    """Compare two moves that no reason sets apart."""
    text = _("{move} leaves you worse placed, by the coach’s estimate.")
    if not deserves_blame(view, better, worse):
        text = _("{move} is about as good, by the coach’s estimate.")
    return text.format(move=doing(view, worse.cards, subject))


def contrast_text(
    view: View, better: ValuedMove, worse: ValuedMove, names: Names, subject: str
) -> str:
    """Say why `worse`, which `subject` stands for, is the worse move, or give an estimate."""
    if deserves_blame(view, better, worse) and (reason := next(reasons(view, better, worse), None)):
        return blame_text(view, reason, names, subject)
    return _estimate(view, better, worse, subject)


def objection_text(judgement: Judgement, names: Names) -> str:
    """Say what is wrong with the move on show, without naming the better one."""
    that = pgettext("subject", "That")
    return contrast_text(judgement.view, judgement.best, judgement.played, names, that)


def why_not_text(judgement: Judgement, names: Names) -> str:
    """Say how any move stands to the advised one. Nothing speaks against the best."""
    if not judgement.is_weighed:
        return _("The coach has no figures for this choice.")
    if judgement.is_best:
        return ""
    if judgement.is_hopeless:
        why = objection_text(judgement, names) if judgement.reason else ""
        return " ".join(filter(None, (why, _("No other move does much better."))))
    if judgement.best.certain and judgement.played.certain is None and not judgement.grade:
        return remark_on(judgement) + "."
    return objection_text(judgement, names)


def advice_text(judgement: Judgement, names: Names) -> str:
    """Advise the best move, without repeating what `why_not_text` says against the one played."""
    view, hint = judgement.view, judgement.hint()
    if judgement.best == judgement.played and not hint.is_hopeless:
        text = hint_text(view, hint, names)
    else:
        reason = _further_reason(judgement, hint)
        text = _hint_with(view, hint, praise_text(view, reason, names) if reason else "")
    return _("The coach says: {hint}").format(hint=text)


def _further_reason(judgement: Judgement, hint: Hint) -> Reason | None:
    """Find a reason for the best move, about other cards than that against the one played."""
    if hint.reason and hint.reason.kind in PROMISES:
        return hint.reason
    if hint.is_hopeless or not judgement.is_weighed:
        return None
    given = judgement.reason
    for reason in reasons(judgement.view, judgement.best, judgement.played):
        is_given = given and (reason == given or reason.cards == given.cards != ())
        if reason.kind not in BLAMING and not is_given:
            return reason
    return None


def verdict_name(judgement: Judgement) -> str:
    if judgement.is_hopeless:
        return _("No good move left")
    return _("Best move") if judgement.is_best else grade_name(judgement.grade)


def remark_on(judgement: Judgement) -> str:
    """Say how the move played stands to the one advised, if they differ."""
    if mistake := judgement.mistake:
        return mistake_name(mistake)
    if judgement.is_best:
        return ""
    if judgement.is_hopeless:
        return _("Heading for a forbidden finish")
    if judgement.best.certain:
        return _("That may win too, but the coach cannot prove it")
    return _("That is good too")


def grade_name(grade: Grade) -> str:
    return (_("Sound move"), _("Slip"), _("Mistake"), _("Bad mistake"))[grade]


def mistake_count(grades: Sequence[Grade]) -> str:
    """Count the mistakes, bad ones included, apart from the slips."""
    slips, mistakes = grades.count(Grade.SLIP), sum(grade > Grade.SLIP for grade in grades)
    counts = (
        (ngettext("{n} mistake", "{n} mistakes", mistakes), mistakes),
        (ngettext("{n} slip", "{n} slips", slips), slips),
    )
    return " · ".join(text.format(n=count) for text, count in counts if count)


def mistake_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.GIFT: _("Giving the wrong cards in the exchange"),
        MistakeKind.MISSED_WAY_OUT: _("Missing a sure way out"),
        MistakeKind.PASSED: _("Passing when it was better to play"),
        MistakeKind.SPENT_JOKER: _("Spending a joker too soon"),
        MistakeKind.SPLIT: _("Splitting a group"),
        MistakeKind.PLAYED: _("Playing when it was better to pass"),
        MistakeKind.TOO_HIGH: _("Playing cards that are too strong"),
        MistakeKind.TOO_LOW: _("Playing cards that are too weak"),
        MistakeKind.KEPT_WHOLE: _("Playing too many cards at once"),
        MistakeKind.FORBIDDEN_FINISH: _("Heading for a forbidden finish"),
        MistakeKind.MISSED_CUT: _("Missing a cut"),
        MistakeKind.WRONG_CUT: _("Cutting in when it was better not to"),
        MistakeKind.BROKE_RUN: _("Breaking up a run"),
        MistakeKind.WRONG_CARDS: _("Choosing the wrong suit or kind of play"),
        MistakeKind.TOO_FEW: _("Playing too few cards at once"),
    }[kind]
