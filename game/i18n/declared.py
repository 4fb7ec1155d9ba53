"""Translates what the rules say, and names the cards, titles and seats in it."""

from game.i18n.cards import card_name, cards_name, play_name, suits_name
from game.i18n.language import _, capital, ngettext
from game.i18n.names import Names
from game.rules.cards import Card
from game.rules.moves import Move, Run
from game.rules.options import Rules
from game.rules.shapes import is_group
from game.rules.titles import Title
from game.rules.words import EventWords, Suits, Text


def say(text: Text, rules: Rules, names: Names | None = None, seat: int | None = None) -> str:
    """Translate `text` and fill its gaps. `names` is needed for a title, or `seat`'s `{name}`."""
    if text.plural and isinstance(count := text.gaps["n"], int):
        pattern = ngettext(text.message, text.plural, count)
    else:
        pattern = _(text.message)
    words = {"name": names.seat(seat)} if names and seat is not None else {}
    for gap, filling in text.gaps.items():
        if isinstance(filling, Text):
            words[gap] = say(filling, rules, names, seat)
        elif isinstance(filling, Title) and names:
            words[gap] = names.title(filling)
        elif isinstance(filling, Suits):
            words[gap] = suits_name(filling, rules)
        elif isinstance(filling, Card | Move):
            name = _cards(filling, rules)
            words[gap] = capital(name) if pattern.lstrip("¡¿").startswith(f"{{{gap}}}") else name
        else:
            words[gap] = str(filling)
    return pattern.format(**words)


def _cards(cards: Card | Move, rules: Rules) -> str:
    if isinstance(cards, Card):
        return card_name(cards, rules)
    if cards and (isinstance(cards, Run) or is_group(rules.shapes, cards)):
        return play_name(cards, rules)
    return cards_name(cards, rules) if cards else ""


def tell(telling: EventWords, you: int | None, rules: Rules, names: Names) -> str:
    """Translate an event's words for the seat `you`."""
    return say(telling.to_you if telling.seat == you else telling.text, rules, names, telling.seat)
