"""The result of a hand, and the podium at the end of a match."""

from collections.abc import Sequence

from game.features.career import words as career
from game.features.career.stages import stage_after
from game.features.career.widgets import checklist, star_row, way_on
from game.features.challenge.words import rival_name, verdict
from game.features.coach.words.exercises import ExerciseWords
from game.i18n.language import _, listed
from game.i18n.names import Names, ordinal, point_count
from game.match.challenger import ChallengeScore
from game.match.kinds import Sequel
from game.rules.match import ScoreSheet
from game.rules.titles import Title, points, title
from game.table.banter import Mood, mood
from game.table.scene import Phase, Scene
from game.ui.charts import Series, line_chart
from game.ui.dom import Node, h
from game.ui.widgets import avatar, button

_LONGEST_LIST = 44
"""The characters of names that a heading holds. The podium shows a longer tie."""


def headline(scene: Scene, names: Names) -> str:
    winners, me = scene.sheet.winners(), scene.reader.seat
    if winners and (stage := scene.set_up.stage):
        return career.ending(stage, scene.sheet, stage_after(stage) is None)
    if winners and scene.set_up.rival:
        return verdict(ChallengeScore.on(scene.sheet), scene.set_up.rival, scene.view.rules.players)
    if len(winners) > 1:
        tied = listed(names.seat(seat) for seat in winners)
        if len(tied) > _LONGEST_LIST:
            return _("A tie between {n} players").format(n=len(winners))
        return _("A tie: {names}").format(names=tied)
    if winners == (me,):
        return _("You win the match!")
    if winners:
        return _("{name} wins the match").format(name=names.seat(winners[0]))
    order = scene.view.table.finished
    if scene.is_shared:
        crown = names.title_at(0, len(order))
        return _("{name}: {title}!").format(name=names.seat(order[0]), title=crown)
    if order[0] == me:
        return _("You are {title}!").format(title=names.title_at(0, len(order)))
    return _("You finish as {title}").format(title=names.title_at(order.index(me), len(order)))


def result(scene: Scene, names: Names) -> list[Node]:
    heading = h("h2", headline(scene, names), id="result-title")
    sequel, rival, stage = scene.set_up.kind.sequel, scene.set_up.rival, scene.set_up.stage
    looks = (
        button("review", _("Review"), id="open-review", hidden=scene.is_shared),
        button("replay", _("Replay"), id="open-replay"),
    )
    share = button("share-result", _("Share"), id="open-share")
    if scene.phase is Phase.HAND_OVER:
        coming = career.standing(stage, scene.sheet, names) if stage else _coming(scene.sheet)
        after = h("p.help", coming, id="coming")
        if stage and stage.verdict(scene.sheet) is False:
            share = button("play-stage", _("Try again"), id="again", data_value=stage.name)
        if rival:
            after = h("div", _duel(scene, rival, 1), after)
        if sequel is Sequel.ANOTHER_TRY:
            onward = button("practise-again", _("Try again"), kind="primary", id="next")
        else:
            onward = button("next", _("Next hand"), kind="primary", id="next")
        actions = h("div.actions", *looks, share, onward)
        return [h("div.panel.hand-result", heading, _places(scene, names), after, actions)]
    if stage:
        won = stage.stars(scene.sheet)
        actions = h(
            "div.actions",
            looks[0],
            button("career", _("Career"), id="to-career"),
            way_on(stage, won > 0),
        )
        earned = h("div.earned", star_row(won), checklist(stage, names, won), id="earned")
        return [h("div.panel.match-result", heading, earned, _places(scene, names), actions)]
    if rival:
        reply = button("share-result", _("Share"), kind="primary", id="open-share")
        actions = h("div.actions", *looks, reply)
        parts = (_rivals(scene, rival, names), _duel(scene, rival, 2), _places(scene, names))
        return [h("div.panel.match-result", heading, *parts, actions)]
    if sequel is Sequel.SHARING:
        onward = button("daily-result", _("Your streak"), kind="primary", id="share-daily")
    else:
        onward = button("again", _("Play again"), kind="primary", id="again")
    actions, sheet = h("div.actions", *looks, share, onward), scene.sheet
    seats = range(sheet.rules.players)
    podium = _podium(sheet.scores(), [*map(names.seat, seats)], names, seats)
    parts = (podium, _places(scene, names), _chart(sheet, names))
    return [h("div.panel.match-result", heading, *parts, actions)]


def exercise_result(words: ExerciseWords, scene: Scene, names: Names) -> list[Node]:
    flawless, (step, steps) = scene.standing and scene.standing.flawless, scene.set_up.step
    last = step == steps
    if flawless:
        actions = [
            button("next-exercise", _("Finish") if last else _("Next"), kind="primary", id="next")
        ]
    else:
        actions = [
            button("show-answer", _("Show me"), id="show-answer"),
            button("next-exercise", _("Skip it"), id="skip-exercise"),
            button("practise-again", _("Try again"), kind="primary", id="next"),
        ]
    return [
        h(
            "div.panel.exercise-result",
            avatar(names.face(scene.view.seat), Title.PRESIDENT if flawless else Title.VAGABOND),
            h("h2", words.verdict, id="result-title"),
            h("p", words.moral),
            h("div.actions", *actions),
        )
    ]


def _coming(sheet: ScoreSheet) -> str:
    if sheet.length.kind == "points" and max(sheet.scores()) >= sheet.length.count:
        return _("The lead is tied, so another hand is played.")
    if sheet.next_titles() is None:
        return _("Titles are forgotten for the next hand: there is no exchange.")
    return ""


def _places(scene: Scene, names: Names) -> Node:
    order, scores = scene.view.table.finished, scene.sheet.scores()
    scored, players = scene.sheet.length.scored, len(order)
    rows = []
    # The last table of a match is its standings. Equal totals go by the last hand.
    by_total = scene.phase is Phase.MATCH_OVER
    for seat in sorted(order, key=lambda seat: -scores[seat]) if by_total else order:
        place = order.index(seat)
        words = names.title_at(place, players)
        if scene.is_bankrupt(seat):
            words = _("{title} (bankrupt)").format(title=words)
        elif seat in scene.view.table.fouled:
            words = _("{title} (forbidden finish)").format(title=words)
        label = h("span.label", h("b", names.seat(seat)), h("span", words))
        face = avatar(
            names.face(seat), title(place, players), mood(scene, seat), names.outfit(seat)
        )
        who = h("th", h("span.person", face, label), scope="row")
        figures = (h("td", f"+{points(place, players)}"), h("td.total", str(scores[seat])))
        rows.append(h("tr", who, *(figures if scored else ()), data_me=seat == scene.reader.seat))
    columns = (_("Hand {n}").format(n=scene.number), *((_("Points"), _("Total")) if scored else ()))
    head = h("thead", h("tr", *(h("th", column, scope="col") for column in columns)))
    return h("table.places", head, h("tbody", *rows))


def _duel(scene: Scene, rival: ChallengeScore, blocks: int) -> Node:
    from game.features.challenge.comparison import ACROSS, duel

    return duel(ChallengeScore.on(scene.sheet), rival, scene.view.rules.players, blocks * ACROSS)


def _rivals(scene: Scene, rival: ChallengeScore, names: Names) -> Node:
    """The friend sat in the same seat, and so has the same face."""
    scores = (scene.sheet.scores()[0], rival.score(scene.view.rules.players))
    return _podium(scores, [names.seat(0), rival_name(rival)], names, (0, 0))


def _podium(scores: Sequence[int], labels: list[str], names: Names, seats: Sequence[int]) -> Node:
    steps = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        place = sum(score > scores[seat] for score in scores)
        hat = title(place, len(scores)) if place else Title.PRESIDENT
        total = h("span.score", str(scores[seat]), role="img", aria_label=point_count(scores[seat]))
        block = h("span.block", h("b", ordinal(place)), total)
        name = h("span.name", labels[seat])
        felt = Mood.SAD if place == len(scores) - 1 else None if place else Mood.GLAD
        face = avatar(names.face(seats[seat]), hat, felt, names.outfit(seat))
        step = h("li", face, name, block, data_winner=not place)
        steps.append(step.style(place=place))
    return h("ol.podium", *steps, id="podium")


def _chart(sheet: ScoreSheet, names: Names) -> Node:
    totals = sheet.running_scores()
    series = [
        Series(names.seat(seat), [row[seat] for row in totals]) for seat in range(len(totals[0]))
    ]
    return line_chart(_("Scores, hand by hand"), series)
