"""The result of a hand, and the podium at the end of a match."""

from collections.abc import Sequence

from game.i18n.language import _, listed
from game.i18n.names import Names, ordinal, point_count
from game.rules.match import ScoreSheet
from game.rules.titles import Title, points, title
from game.table.banter import Mood, mood
from game.table.scene import Phase, Scene
from game.ui.charts import Series, line_chart
from game.ui.dom import Node, h
from game.ui.intents import LookBack
from game.ui.table.intents import TableCommand
from game.ui.widgets import avatar, button

_LONGEST_LIST = 44
"""The characters of names that a heading holds. The podium shows a longer tie."""


def headline(scene: Scene, names: Names) -> str:
    winners, me = scene.sheet.winners(), scene.reader.seat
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
    if len(scene.here) != 1:
        crown = names.title_at(0, len(order))
        return _("{name}: {title}!").format(name=names.seat(order[0]), title=crown)
    if order[0] == me:
        return _("You are {title}!").format(title=names.title_at(0, len(order)))
    return _("You finish as {title}").format(title=names.title_at(order.index(me), len(order)))


def heading(text: str) -> Node:
    return h("h2", text, id="result-title")


def review_button(scene: Scene) -> Node:
    return button(LookBack.REVIEW, _("Review"), id="open-review", hidden=scene.is_shared)


def replay_button() -> Node:
    return button(LookBack.REPLAY, _("Replay"), id="open-replay")


def share_button(kind: str = "") -> Node:
    return button(LookBack.SHARE, _("Share"), kind=kind, id="open-share")


def hand_panel(
    top: Node,
    scene: Scene,
    names: Names,
    below: Node | None = None,
    third: Node | None = None,
    onward: Node | None = None,
) -> Node:
    """Draw the result of a hand. The optional parts replace its note and its last two buttons."""
    onward = onward or button(TableCommand.NEXT_HAND, _("Next hand"), kind="primary", id="next")
    looks = review_button(scene), replay_button(), third or share_button()
    actions = h("div.actions", *looks, onward)
    return h("div.panel.hand-result", top, places(scene, names), below or coming(scene), actions)


def match_panel(top: Node, scene: Scene, names: Names, onward: Node) -> Node:
    sheet, seats = scene.sheet, range(scene.view.rules.players)
    steps = podium(sheet.scores(), [*map(names.seat, seats)], names, seats)
    actions = h("div.actions", review_button(scene), replay_button(), share_button(), onward)
    parts = steps, places(scene, names), _chart(sheet, names)
    return h("div.panel.match-result", top, *parts, actions)


def coming(scene: Scene, text: str = "") -> Node:
    """Draw the note on what comes next."""
    return h("p.help", text or _coming(scene.sheet), id="coming")


def _coming(sheet: ScoreSheet) -> str:
    if sheet.length.kind == "points" and max(sheet.scores()) >= sheet.length.count:
        return _("The lead is tied, so another hand is played.")
    if sheet.next_titles() is None:
        return _("Titles are forgotten for the next hand: there is no exchange.")
    return ""


def places(scene: Scene, names: Names) -> Node:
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


def podium(scores: Sequence[int], labels: list[str], names: Names, seats: Sequence[int]) -> Node:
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
    return line_chart(_("Scores, hand by hand"), series, sheet.earlier_hands)
