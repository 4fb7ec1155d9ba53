"""Stars, and the list of what earns each."""

from game.features.career.stage import Stage
from game.features.career.stars import MOST_STARS
from game.features.career.words import conditions, star_count
from game.i18n.names import Names
from game.ui.dom import Node, h


def _star(is_won: bool, at: int) -> Node:
    return h("span.star", data_won=is_won).style(at=at)


def star_row(won: int) -> Node:
    stars = (_star(at < won, at) for at in range(MOST_STARS))
    return h("span.stars", *stars, role="img", aria_label=star_count(won))


def checklist(stage: Stage, names: Names, won: int) -> Node:
    """Draw what earns each star, with the first `won` of them lit."""
    rows = (
        h("li", _star(at < won, at).set(role="img", aria_label=star_count(at + 1)), text)
        for at, text in enumerate(conditions(stage, names))
    )
    return h("ol.checklist", *rows)
