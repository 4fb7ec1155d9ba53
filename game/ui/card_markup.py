"""Cards, and the rules that they illustrate, as plain values for the page and the static guides."""

from game.i18n.cards import cards_name, index, play_name
from game.i18n.names import Names
from game.i18n.rulebook import Example, Section
from game.rules.cards import Card, Cards
from game.rules.moves import Move, Run
from game.rules.options import Rules
from game.rules.shapes import is_group
from game.rules.switches.packs import is_spanish
from game.rules.titles import points, title
from game.ui.markup import Markup, icon, tag


def design(rules: Rules) -> int:
    """Give the pack whose pictures the cards bear. Those of 32 are a part of the 52."""
    return 40 if is_spanish(rules) else 52


def face(card: Card, rules: Rules, stands_for: str = "") -> Markup:
    """Give a card's face, with an index large enough for a phone."""
    mark = index(card.rank, rules)
    return tag(
        "span.face",
        tag("span.stands-for", data_index=index(stands_for, rules)) if stands_for else None,
        data_face=f"{card.face}{design(rules)}",
        data_suit=card.suit,
        data_index=mark or None,
        data_wide=len(mark) > 1,
        aria_hidden="true",
    )


def card_row(cards: Cards, rules: Rules) -> Markup:
    """Give cards side by side. In a play, a wild card is marked with the rank it stands for."""
    if isinstance(cards, Run) or (
        isinstance(cards, Move) and cards and is_group(rules.shapes, cards)
    ):
        shown = zip(cards, cards.shows, strict=True)
        faces = [face(card, rules, rank if rank != card.rank else "") for card, rank in shown]
        name = play_name(cards, rules)
    else:
        faces, name = [face(card, rules) for card in cards], cards_name(cards, rules)
    return tag("span.cards", *faces, role="img", aria_label=name)


def plays_in_turn(plays: tuple[Cards, ...], rules: Rules) -> Markup:
    row: list[Markup] = []
    for play in plays:
        row += [icon("arrow"), card_row(play, rules)]
    return tag("span.in-turn", *row[1:])


def example(plays: tuple[Cards, ...], caption: str, rules: Rules) -> Markup:
    return tag("figure.example", plays_in_turn(plays, rules), tag("figcaption", caption))


def rule_section(part: Section, heading: str, rules: Rules, scored: bool, names: Names) -> Markup:
    """Give a section of the rulebook, under a `heading` such as h3."""
    items = [example(*i, rules) if isinstance(i, Example) else tag("p", i) for i in part.items]
    if part.key == "titles":
        items.insert(1, _title_list(rules.players, scored, names))
    return tag("section.rule", tag(heading, part.heading), *items, data_rule=part.key)


def _title_list(players: int, scored: bool, names: Names) -> Markup:
    rows = (
        tag(
            "li",
            tag("span.hat", data_hat=title(place, players).value),
            tag("b", names.title_at(place, players)),
            f"+{points(place, players)}" if scored else None,
        )
        for place in range(players)
    )
    return tag("ol.titles", *rows)
