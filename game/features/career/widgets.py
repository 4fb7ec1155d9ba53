"""A stage of the career, as its result shows it."""

from game.features.career.stage import Stage
from game.features.career.stages import stage_after
from game.features.career.stars import MOST_STARS
from game.features.career.words import conditions, star_count
from game.i18n.language import _
from game.i18n.names import Names
from game.ui.dom import Node, h
from game.ui.widgets import button


def _star(is_won: bool, at: int) -> Node:
    return h("span.star", data_won=is_won).style(at=at)


def star_row(won: int) -> Node:
    stars = (_star(at < won, at) for at in range(MOST_STARS))
    return h("span.stars", *stars, role="img", aria_label=star_count(won))


def checklist(stage: Stage, names: Names, won: int) -> Node:
    rows = (
        h("li", _star(at < won, at).set(role="img", aria_label=star_count(at + 1)), text)
        for at, text in enumerate(conditions(stage, names))
    )
    return h("ol.checklist", *rows)


def way_on(stage: Stage, is_cleared: bool) -> Node:
    if not is_cleared:
        return button(
            "play-stage", _("Try again"), kind="primary", id="again", data_value=stage.name
        )
    if ahead := stage_after(stage):
        return button("stage", _("Next stage"), kind="primary", id="again", data_value=ahead.name)
    return button("career", _("Career"), kind="primary", id="again")
