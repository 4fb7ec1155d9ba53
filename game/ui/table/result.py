"""The result of a hand or a match: who won, how everyone stands, and the next step."""

from collections.abc import Iterable, Sequence

from game.i18n.language import _, listed
from game.i18n.names import Names, ordinal, point_count
from game.rules.match import ScoreSheet
from game.rules.titles import Title, points, title
from game.table.banter import Mood, mood
from game.table.scene import Phase, Scene
from game.table.standings import by_points, place_by
from game.ui.dom import Node, h
from game.ui.intents import LookBack
from game.ui.table.intents import TableCommand
from game.ui.widgets import avatar, button

_LONGEST_LIST = 44
"""The characters of names that a heading holds. The standings show a longer tie."""
_STEPS, _MOST_STEPS = 3, 5
"""The podium has more steps only for a tie."""
_ROOMY = 8
"""With more seats, a name and its title share a line."""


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
    label = _("Review")
    return button(LookBack.REVIEW, label, kind="quiet", id="open-review", hidden=scene.is_shared)


def replay_button(scene: Scene) -> Node:
    """Make the button for the hand's replay, or at a match's end for the list of its hands."""
    label = _("Scores") if scene.phase is Phase.MATCH_OVER else _("Replay")
    return button(LookBack.REPLAY, label, kind="quiet", id="open-replay")


def share_button(kind: str = "quiet") -> Node:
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
    actions = review_button(scene), replay_button(scene), third or share_button(), onward
    return _panel("hand-result", [top], scene, names, below or coming(scene), actions)


def match_panel(
    top: Node,
    scene: Scene,
    names: Names,
    onward: Node,
    lead: Sequence[Node | None] = (),
    others: Sequence[Node] = (),
) -> Node:
    """Draw the result of a match. `lead` replaces the podium, and `others` the lesser buttons."""
    seats = range(scene.view.rules.players)
    lead = lead or [podium(scene.sheet.scores(), [*map(names.seat, seats)], names, seats)]
    others = others or (review_button(scene), replay_button(scene), share_button())
    return _panel("match-result", [top, *lead], scene, names, None, (*others, onward))


def _panel(
    kind: str,
    lead: Sequence[Node | None],
    scene: Scene,
    names: Names,
    note: Node | None,
    actions: Sequence[Node],
) -> Node:
    return h(
        f"div.panel.{kind}",
        h("div.lead", *lead),
        _standings(scene, names),
        h("div.notes", note),
        h("div.actions", *actions),
    )


def with_notes(panel: Node, notes: Iterable[Node | None]) -> Node:
    """Add `notes` to a result, if it is one with a place for them."""
    for place in panel.element.querySelectorAll(".notes"):
        Node(place).add(*notes)
    return panel


def coming(scene: Scene, text: str = "") -> Node:
    """Draw the note on what comes next."""
    return h("p.help", text or _coming(scene.sheet), id="coming")


def _coming(sheet: ScoreSheet) -> str:
    if sheet.length.kind == "points" and max(sheet.scores()) >= sheet.length.count:
        return _("The lead is tied, so another hand is played.")
    if sheet.next_titles() is None:
        return _("Titles are forgotten for the next hand: there is no exchange.")
    return ""


def _standings(scene: Scene, names: Names) -> Node:
    order, scores = scene.view.table.finished, scene.sheet.scores()
    scored, players = scene.sheet.length.scored, len(order)
    rows = []
    by_total = scene.phase is Phase.MATCH_OVER
    for seat in by_points(scores, names.me) if by_total else order:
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
        rank = h("span.rank", str(place_by(scores, seat) + 1)) if by_total else None
        who = h("th", h("span.person", rank, face, label), scope="row")
        figures = (h("td", f"+{points(place, players)}"), h("td.total", str(scores[seat])))
        rows.append(h("tr", who, *(figures if scored else ()), data_me=seat == scene.reader.seat))
    columns = (_("Hand {n}").format(n=scene.number), *((_("Points"), _("Total")) if scored else ()))
    head = h("thead", h("tr", *(h("th", column, scope="col") for column in columns)))
    table = h("table.places", head, h("tbody", *rows))
    return h("div.standings", table, data_compact=players > _ROOMY or (by_total and players > 3))


def podium(scores: Sequence[int], labels: list[str], names: Names, seats: Sequence[int]) -> Node:
    """Draw the first three, or the winners of a wider tie."""
    steps, count = [], min(max(scores.count(max(scores)), _STEPS), _MOST_STEPS)
    own = seats.index(names.me) if names.me in seats else None
    for seat in by_points(scores, own)[:count]:
        place = place_by(scores, seat)
        total = h("span.score", str(scores[seat]), role="img", aria_label=point_count(scores[seat]))
        block = h("span.block", h("b", ordinal(place)), total)
        hat, felt = (None, None) if place else (Title.PRESIDENT, Mood.GLAD)
        face = avatar(names.face(seats[seat]), hat, felt, names.outfit(seat))
        step = h("li", face, h("span.name", labels[seat]), block, data_winner=not place)
        steps.append(step.style(place=min(place, _STEPS - 1)))
    return h("ol.podium", *steps, id="podium")
