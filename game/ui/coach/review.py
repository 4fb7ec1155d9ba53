"""The review of a hand: where its points came from, their graph, and each decision."""

from game.coach.grades import Judgement, margin
from game.coach.hints import is_sure_of
from game.coach.review import Review
from game.i18n.coaching import advice_text, mistake_count, move_name, remark_on, verdict_name
from game.i18n.language import _, capital, decimal
from game.i18n.names import Names
from game.rules.ranking import weakest_first
from game.ui.charts import marked_chart
from game.ui.dom import Node, h
from game.ui.sheet import Page
from game.ui.widgets import button, card_row, icon

_SIGNS = ("✓", "?!", "?", "??")


def whose_review(names: Names, seat: int, shared: bool) -> str:
    """Say who “you” is, where that is not the player."""
    if shared and seat == 0:
        return _("This is how the sender played. The coach speaks to you as that player.")
    other = _("This is how {name} played. The coach speaks to you as that player.")
    return "" if seat == names.me else other.format(name=names.seat(seat))


def review_page(review: Review | None, names: Names, whose: str) -> Page:
    if review is None:
        return Page(_("Review"), [h("p", _("The coach is looking at the hand…"), role="status")])
    if not review.decisions:
        return Page(_("Review"), [h("p", _("There was nothing to decide."), id="review")])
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
    doubt = _("Its figures are less sure with these rules or this position.")
    forced = len(review.decisions) < len(review.turns)
    gaps = h("p.help", _("Forced moves are left out.")) if forced else None
    rows = (
        _decision(at, turn.judgement, names)
        for at, turn in enumerate(review.turns, 1)
        if not turn.judgement.is_forced
    )
    return Page(
        _("Review"),
        [
            h("p", h("b", whose), id="whose-review", hidden=not whose),
            _split(review),
            chart,
            _verdict(review),
            h("section.rule", h("h3", _("Your decisions")), gaps, h("ol.decisions", *rows)),
            h("p.help", method, None if is_sure_of(view) else h("b", " ", doubt, id="less-sure")),
        ],
    )


def _ends_late(review: Review) -> bool:
    """Tell whether the result came after the player's last move, and so needs its own point."""
    return review.outcome != review.forecasts[-1]


def _signed(value: float) -> str:
    sign = "" if abs(value) < 0.005 else "+" if value > 0 else "−"
    return sign + decimal(abs(value), 2)


def _split(review: Review) -> Node:
    deal, play = round(review.deal, 2), round(review.play, 2)
    # The last part takes up the rounding, so that the figures shown add up.
    luck = round(review.outcome, 2) - review.par - deal - play
    parts = ((_("The deal"), deal), (_("Your play"), play), (_("Run of the cards"), luck))
    if review.result is None:
        total = _("{points} expected so far, where par is {par}")
    else:
        total = _("You scored {points}, where par is {par}")
    points = decimal(review.outcome, 2 if review.result is None else 0)
    return h(
        "div.headline",
        h("p", total.format(points=points, par=decimal(review.par, 1))),
        h("dl.split", *(h("div", h("dt", n), h("dd", _signed(v))) for n, v in parts)),
        id="review",
    )


def _verdict(review: Review) -> Node:
    if not review.mistakes:
        return h("p.faultless", icon("check"), _("No mistakes. Well played!"))
    label = (_("Retry my mistakes"), h("small", mistake_count(len(review.mistakes))))
    return button("retry", *label, kind="primary.stacked", id="retry-mistakes")


def _decision(number: int, judgement: Judgement, names: Names) -> Node:
    view, grade, remark = judgement.view, judgement.grade, remark_on(judgement)
    move = capital(move_name(view, judgement.played.cards))
    summary = h(
        "summary",
        h("span.grade", _SIGNS[grade], aria_hidden="true"),
        h("span.move", h("b", f"{number}. {move}"), h("span.help", verdict_name(judgement))),
        _signed(-judgement.shown_loss) if judgement.shown_loss else None,
        icon("chevron"),
    )
    top = view.table.trick.top
    position = h(
        "div.position",
        h("p", _("The exchange") if view.gift else _("To beat") if top else _("Your lead")),
        card_row(top, view.rules) if top else None,
        h("div.held", card_row(weakest_first(view.hand, view.table.order)[::-1], view.rules)),
    )
    words = h("p", h("b", remark, ". ") if remark else None, advice_text(judgement, names))
    return h("li", h("details", summary, position, words), data_grade=grade.name.lower())
