"""The review of a hand: its accuracy and key moment, each decision, and then the figures."""

from game.features.coach.grades import Judgement, margin
from game.features.coach.hints import is_sure_of
from game.features.coach.pages.moment import key_moment, position
from game.features.coach.review import Review
from game.features.coach.words.advice import (
    Commentary,
    cost_text,
    mistake_count,
    move_name,
    remark_on,
    verdict_name,
)
from game.i18n.language import _, capital, decimal
from game.i18n.names import Names
from game.tasks import pause
from game.ui.charts import marked_chart
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Confirm
from game.ui.widgets import button, icon

_SIGNS = ("✓", "?!", "?", "??")


def whose_review(names: Names, seat: int, shared: bool) -> str:
    """Say who “you” is, where that is not the player."""
    if shared and seat == 0:
        return _("This is how the sender played. The coach speaks to you as that player.")
    other = _("This is how {name} played. The coach speaks to you as that player.")
    return "" if seat == names.me else other.format(name=names.seat(seat))


def waiting_page() -> Page:
    return Page(_("Review"), [h("p", _("The coach is looking at the hand…"), role="status")])


async def review_page(review: Review, names: Names, whose: str) -> Page:
    if not review.is_weighed:
        text = _("The coach has not learnt these rules, so it does not grade this hand.")
        return Page(_("Review"), [h("p", text, id="review")])
    if not review.decisions:
        return Page(_("Review"), [h("p", _("There was nothing to decide."), id="review")])
    forced = len(review.decisions) < len(review.turns)
    gaps = h("p.help", _("Forced moves are left out.")) if forced else None
    retry = button(Confirm.YES, _("Retry my mistakes"), kind="primary", id="retry-mistakes")
    rows, commentary = h("ol.decisions"), Commentary(names)
    moments = [key_moment(moment, commentary)] if (moment := review.moment) else []
    for at, turn in enumerate(review.turns, 1):
        if not turn.judgement.is_forced:
            rows.add(_decision(at, turn.judgement, commentary))
            await pause()
    return Page(
        _("Review"),
        [
            h("p", h("b", whose), id="whose-review", hidden=not whose),
            _accuracy(review),
            *moments,
            *([retry] if review.retries else ()),
            _figures(review),
            h("section.rule", h("h3", _("Your decisions")), gaps, rows),
        ],
    )


def _accuracy(review: Review) -> Node:
    count = len(review.mistakes)
    dial = h("b.dial", str(review.accuracy), id="accuracy").style(share=review.accuracy)
    verdict = h("span.help", mistake_count(count) if count else _("No mistakes. Well played!"))
    return h("p.accuracy", dial, h("span", h("b", _("Accuracy, out of 100")), verdict), id="review")


def _figures(review: Review) -> Node:
    view = review.turns[0].judgement.view
    marks = {
        at: _SIGNS[grade]
        for at, turn in enumerate(review.turns, 1)
        if (grade := turn.judgement.grade)
    }
    line = [*review.forecasts, review.outcome][: len(review.turns) + 1 + _ends_late(review)]
    chart = marked_chart(
        _("Points expected, after each of your moves"), line, marks, view.rules.players
    )
    method = _(
        "The coach sees only what you could see, and expects expert play all round. "
        "It calls nothing under {margin} points a mistake, except giving up a forced way out."
    ).format(margin=decimal(margin(view), 2))
    rest = _(
        "The last part holds all that you could not see or choose: how the cards lay, the others’ "
        "good and bad moves, and the coach’s own error."
    )
    halving = _("Accuracy halves for every {points} points that your play loses.")
    doubt = _("Its figures are less sure with these rules or this position.")
    return h(
        "details.figures",
        h("summary", h("b", _("The figures")), icon("chevron"), id="open-figures"),
        _split(review),
        h("p.help", rest, " ", halving.format(points=decimal(review.halving, 2))),
        chart,
        h("p.help", method, None if is_sure_of(view) else h("b", " ", doubt, id="less-sure")),
    )


def _ends_late(review: Review) -> bool:
    """Tell whether the result came after the player's last move, and so needs its own point."""
    return review.outcome != review.forecasts[-1]


def _signed(value: float) -> str:
    sign = "" if abs(value) < 0.005 else "+" if value > 0 else "−"
    return sign + decimal(abs(value), 2)


def _split(review: Review) -> Node:
    """Draw the result as par, the deal, the play and the rest."""
    deal, play = round(review.deal, 2), round(review.play, 2)
    # The last part takes up the rounding, so that the figures shown add up.
    rest = round(review.outcome, 2) - review.par - deal - play
    parts = ((_("The deal"), deal), (_("Your play"), play), (_("Luck and the others’ play"), rest))
    if review.result is None:
        total = _("{points} expected so far, where par is {par}")
    else:
        total = _("You scored {points}, where par is {par}")
    points = decimal(review.outcome, 2 if review.result is None else 0)
    return h(
        "div.headline",
        h("p", total.format(points=points, par=decimal(review.par, 1))),
        h("dl.split", *(h("div", h("dt", n), h("dd", _signed(v))) for n, v in parts)),
        id="split",
    )


def _decision(number: int, judgement: Judgement, commentary: Commentary) -> Node:
    view, grade, remark = judgement.view, judgement.grade, remark_on(judgement)
    move = capital(move_name(view, judgement.played.cards))
    summary = h(
        "summary",
        h("span.grade", _SIGNS[grade], aria_hidden="true"),
        h("span.move", h("b", f"{number}. {move}"), h("span.help", verdict_name(judgement))),
        icon("chevron"),
    )
    why = commentary.objection(judgement, _("Your move")) if grade else ""
    said = " ".join(filter(None, (why, cost_text(judgement))))
    details = h(
        "details",
        summary,
        position(view),
        h("p", h("b", remark, ". "), said) if remark else None,
        h("p", commentary.advice(judgement)),
    )
    return h("li", details, data_grade=grade.name.lower())
