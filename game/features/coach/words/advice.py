"""The coach's words: hints and their reasons, grades, and kinds of mistake."""

from collections.abc import Iterator

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.contrast import reasons
from game.features.coach.grades import Grade, Judgement, MistakeKind
from game.features.coach.hints import Hint
from game.features.coach.reasons import BLAMING, PROMISES, Reason
from game.features.coach.weighing import deserves_blame
from game.features.coach.words.reasons import blame_text, doing, praise_text
from game.i18n.cards import exact_name, suited_name
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import Names
from game.rules.cards import Cards, as_move
from game.rules.moves import Cut
from game.rules.view import View


def move_name(view: View, cards: Cards) -> str:
    """Name a move. Doing nothing has a name only for a caption: in a sentence, use `doing`."""
    if not cards:
        return pgettext("caption", "Pass") if view.turn == view.seat else _("No cut")
    if isinstance(cards, Cut):
        return _("a cut with {play}").format(play=suited_name(cards, view.rules))
    return exact_name(cards, view.rules) if view.gift else suited_name(as_move(cards), view.rules)


def hint_text(view: View, hint: Hint, names: Names) -> str:
    """Advise a move, with its reason or else the coach's estimate of the next best."""
    why = ""
    if hint.reason:
        why = (blame_text if hint.reason.kind in BLAMING else praise_text)(view, hint.reason, names)
    elif hint.is_hopeless:
        why = _("No good move is left.")
    elif len(hint.figures) > 1:
        why = _estimate(view, hint.figures[0], hint.figures[1])
    return _hint_with(view, hint, why)


def _hint_with(view: View, hint: Hint, why: str) -> str:
    doubt = "" if hint.sure else _("(The coach is less sure here.)")
    if hint.is_rough:
        doubt = _("(A rough hint: the coach has not learnt these rules.)")
    return " ".join(filter(None, (_advice(view, hint.cards), why, doubt)))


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


class Commentary:
    """Words the coach's remarks for one page, and gives no sentence twice."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._said: set[str] = set()

    def objection(self, judgement: Judgement, subject: str = "") -> str:
        """Say what is wrong with the move played, which `subject` may stand for."""
        return self.contrast(judgement.view, judgement.best, judgement.played, subject)

    def contrast(self, view: View, better: ValuedMove, worse: ValuedMove, subject: str = "") -> str:
        """Say why `worse` is the worse move, or that this is only an estimate."""
        found = reasons(view, better, worse) if deserves_blame(view, better, worse) else ()
        texts = (blame_text(view, reason, self._names, subject) for reason in found)
        return self._first_new(texts) or self._first_new(
            iter([_estimate(view, better, worse, subject)])
        )

    def why_not(self, judgement: Judgement) -> str:
        """Say how any move stands to the advised one."""
        view, that = judgement.view, pgettext("subject", "That")
        if not judgement.is_weighed:
            return _("The coach has no figures for this choice.")
        if judgement.is_best:
            return _("That is the best move") + "."
        if judgement.is_hopeless:
            reason = judgement.reason
            why = blame_text(view, reason, self._names, that) if reason else ""
            return f"{why} {_('No other move does much better.')}".lstrip()
        if judgement.best.certain and judgement.played.certain is None and not judgement.grade:
            return remark_on(judgement) + "."
        return self.objection(judgement, that)

    def advice(self, judgement: Judgement) -> str:
        """Advise the best move. What is said against the move played is not said again."""
        view, hint = judgement.view, judgement.hint()
        if hint.is_hopeless:
            text = _hint_with(view, hint, "")
        elif judgement.best == judgement.played:
            text = hint_text(view, hint, self._names)
        else:
            texts = (praise_text(view, r, self._names) for r in _praise(judgement, hint))
            text = _hint_with(view, hint, self._first_new(texts))
        return _("The coach says: {hint}").format(hint=text)

    def _first_new(self, texts: Iterator[str]) -> str:
        text = next((text for text in texts if text not in self._said), "")
        self._said.add(text)
        return text


def _praise(judgement: Judgement, hint: Hint) -> Iterator[Reason]:
    """Give the reasons for the best move, other than that which is given against the one played."""
    if hint.reason and hint.reason.kind in PROMISES:
        yield hint.reason
    elif judgement.is_weighed:
        given = judgement.reason
        for reason in reasons(judgement.view, judgement.best, judgement.played):
            is_given = given and (reason == given or reason.cards == given.cards != ())
            if reason.kind not in BLAMING and not is_given:
                yield reason


def objection_text(judgement: Judgement, names: Names) -> str:
    """Say what is wrong with the move on show, without naming the better one."""
    return Commentary(names).objection(judgement, pgettext("subject", "That"))


def why_not_text(judgement: Judgement, names: Names) -> str:
    return Commentary(names).why_not(judgement)


def advice_text(judgement: Judgement, names: Names) -> str:
    return Commentary(names).advice(judgement)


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


def mistake_count(count: int) -> str:
    return ngettext("{n} mistake", "{n} mistakes", count).format(n=count)


def mistake_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.GIFT: _("Giving the wrong cards in the exchange"),
        MistakeKind.MISSED_WAY_OUT: _("Missing a forced way out"),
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
