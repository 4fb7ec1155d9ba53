"""The review of a hand: its accuracy and key moment, each decision, and then the figures."""

from game.features.coach.course import Course
from game.features.coach.grades import margin
from game.features.coach.pages.decision import DecisionPage
from game.features.coach.pages.intents import OpenDecision, ReviewCommand
from game.features.coach.pages.moment import (
    held_row,
    made_label,
    play_out_button,
    position,
    versus,
    way_out,
)
from game.features.coach.pages.playout import open_playout
from game.features.coach.pairs import MovePair
from game.features.coach.retry import Retry
from game.features.coach.review import Review, ReviewedMove, review_hand
from game.features.coach.weighing import is_sure_of
from game.features.coach.words.advice import contrast_text, mistake_count, move_name, verdict_name
from game.features.coach.words.difference import expected_text, scale_text
from game.i18n.language import _, capital, decimal
from game.i18n.names import Names
from game.rules.hand import Hand
from game.tasks import pause
from game.ui.charts import marked_chart
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.shell import Shell
from game.ui.widgets import button, icon

_SIGNS = ("✓", "?!", "?", "??")


def whose_review(names: Names, seat: int, shared: bool) -> str:
    """Say who “you” is, where that is not the player."""
    if shared and seat == 0:
        return _("This is how the sender played. The coach speaks to you as that player.")
    other = _("This is how {name} played. The coach speaks to you as that player.")
    return "" if seat == names.me else other.format(name=names.seat(seat))


def open_review(
    shell: Shell,
    hand: Hand,
    names: Names,
    whose: str,
    automatic: frozenset[int],
    with_friends: bool,
) -> None:
    """Review the play of the seat that `names` calls "you". `whose` says who, if not the player."""
    dialog = shell.screens.dialog
    page = Page(_("Review"), [h("p", _("The coach is looking at the hand…"), role="status")])

    def draw() -> Page:
        return page

    async def make() -> None:
        nonlocal page
        review = await review_hand(hand, names.me, automatic, with_friends)

        def act(intent: ReviewCommand | OpenDecision) -> None:
            match intent:
                case OpenDecision(at):
                    DecisionPage(shell, review, names, at).open()
                case ReviewCommand.RETRY:
                    shell.screens.sit(Course(shell.profile, map(Retry, review.retries)))
                case ReviewCommand.SHOW_MOMENT:
                    _show_moment(shell, review, names)

        page = Page(_("Review"), await _body(review, names, whose), handler=act)
        dialog.refresh()

    dialog.open(draw)
    shell.clock.spawn(make(), lambda: dialog.top is draw)


def _show_moment(shell: Shell, review: Review, names: Names) -> None:
    if pair := review.moment:
        turn = next(turn for turn in review.turns if turn.judgement is pair.judgement)
        open_playout(shell, review, turn, pair, made_label(turn.judgement), names)


async def _body(review: Review, names: Names, whose: str) -> list[Node]:
    if not review.is_weighed:
        text = _("The coach has not learnt these rules, so it does not grade this hand.")
        return [h("p", text, id="review")]
    if not review.decisions:
        made_for = _("Your moves were played for you, so there is nothing to grade.")
        text = made_for if review.choices else _("There was nothing to decide.")
        return [h("p", text, id="review")]
    forced = len(review.choices) < len(review.turns)
    gaps = " " + _("Forced moves are left out.") if forced else None
    help_ = h("p.help", _("Open one to see why, or to ask about another move."), gaps)
    retry = button(ReviewCommand.RETRY, _("Retry my mistakes"), id="retry-mistakes")
    rows, decisions = (
        h("ol.decisions"),
        {t.before.moves: at for at, t in enumerate(review.decisions)},
    )
    for turn in review.choices:
        at = decisions.get(turn.before.moves)
        rows.add(_automatic_move(review, turn) if at is None else _decision(review, at, turn))
        await pause()
    return [
        h("p", h("b", whose), id="whose-review", hidden=not whose),
        _accuracy(review),
        *([_key_moment(review, moment, names)] if (moment := review.moment) else ()),
        *([retry] if review.retries else ()),
        _figures(review),
        h("section.rule", h("h3", _("Your decisions")), help_, rows),
    ]


def _key_moment(review: Review, pair: MovePair, names: Names) -> Node:
    """Draw the move that mattered most beside the one that it is set against."""
    judgement, view = pair.judgement, pair.judgement.view
    subject = _("The other move") if pair.is_own_better else _("Your move")
    why = contrast_text(view, pair.better, pair.worse, names, subject)
    if review.place is None:
        show = h("p.help", _("The hand is not over, so the others’ cards stay hidden."))
    else:
        show = play_out_button(ReviewCommand.SHOW_MOMENT)
    return h(
        "section.moment",
        h("h3", _("The moment that mattered most")),
        position(view, held_row(view, names)),
        versus(pair, made_label(judgement)),
        h("p", h("b", verdict_name(judgement), ". "), why, id="moment-why"),
        show,
        h("p.help", expected_text(pair), id="expected"),
        h("p.help", scale, id="scale") if (scale := scale_text(pair)) else None,
        way_out(judgement) if judgement.grade else None,
        id="moment",
    )


def _accuracy(review: Review) -> Node:
    count = mistake_count([turn.judgement.grade for turn in review.mistakes])
    dial = h("b.dial", str(review.accuracy), id="accuracy").style(share=review.accuracy)
    verdict = h("span.help", count or _("No mistakes. Well played!"))
    return h("p.accuracy", dial, h("span", h("b", _("Accuracy, out of 100")), verdict), id="review")


def _figures(review: Review) -> Node:
    view = review.turns[0].judgement.view
    marks = {review.number_of(turn): _SIGNS[turn.judgement.grade] for turn in review.mistakes}
    line = [*review.forecasts, review.outcome][: len(review.turns) + 1 + _ends_late(review)]
    chart = marked_chart(
        _("Points expected, after each of your moves"), line, marks, view.rules.players
    )
    method = _(
        "The coach sees only what you could see, and expects expert play all round. "
        "A loss under {margin} points is not even a slip, unless it gives up a sure way out."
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


def _move_and_verdict(review: Review, turn: ReviewedMove, verdict: str) -> Node:
    move = capital(move_name(turn.judgement.view, review.pair(turn).own))
    return h("span.move", h("b", f"{review.number_of(turn)}. {move}"), " ", h("span.help", verdict))


def _automatic_move(review: Review, turn: ReviewedMove) -> Node:
    words = _move_and_verdict(review, turn, _("Played for you, so not graded"))
    return h("li.automatic", h("span.grade", "–", aria_hidden="true"), words)


def _decision(review: Review, at: int, turn: ReviewedMove) -> Node:
    judgement = turn.judgement
    opener = h(
        "button",
        h("span.grade", _SIGNS[judgement.grade], aria_hidden="true"),
        _move_and_verdict(review, turn, verdict_name(judgement)),
        icon("next"),
        id=f"decision-{at}",
        data_intent=tie(OpenDecision(at)),
    )
    return h("li", opener, data_grade=judgement.grade.name.lower())
