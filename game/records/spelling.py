"""Cards as people write them: `Th`, `10♥`, `KK`, `joker`, with spaces or commas."""

import re

from game.records.errors import Cause, FormatError
from game.rules.cards import Cards, in_order, ranks_of
from game.rules.options import Rules

_SUITS = str.maketrans("♣♧♦♢♠♤♥♡❤🃏", "ccddsshhh*")
_CARD = r"(10|[2-9tjqka])([cdsh]?)|(\*)([rb]?)"
_SPANISH_INDEX = {"1": "a", "10": "j", "11": "q", "12": "k"}
_DOUBTFUL = r"([rdvc]|1[123]?|0)[cdsh]?|[♣♧♦♢♠♤♥♡❤sh]|[rdv]{2,4}"
"""Letters that mean other things in other languages, 1 for the ace or the ten, or a lone suit."""


def read_cards(text: str, rules: Rules) -> list[str]:
    """Read each card as its rank and suit, or as its rank alone if it has no suit."""
    cards = []
    for written in re.findall(r"[^\s,;.]+", text):
        word = re.sub("jokers?", "*", written.lower())
        if re.fullmatch(r"([♣♧♦♢♠♤♥♡❤](10|[2-9tjqka]))+", word):
            word = re.sub(r"(.)(10|.)", r"\2\1", word)
        spelt = word.translate(_SUITS)
        if rules.pack == 40 and (index := re.fullmatch(r"(1[012]?)([cdsh]?)", spelt)):
            spelt = _SPANISH_INDEX[index[1]] + index[2]
        if re.sub(_CARD, "", spelt):
            doubtful = re.fullmatch(_DOUBTFUL, word) or re.fullmatch(_DOUBTFUL, spelt)
            raise FormatError(
                Cause.AMBIGUOUS_CARD if doubtful else Cause.UNKNOWN_CARD, card=written
            )
        for rank, suit, joker, colour in re.findall(_CARD, spelt):
            cards.append(rank.replace("10", "t").upper() + suit + joker + colour)
    return cards


def resolve(written: list[str], among: Cards) -> Cards | None:
    """Take the named cards from `among`, and any of its rank for each one with no suit."""
    taken = [card for card in written if len(card) == 2]
    if len(set(taken)) < len(taken) or not set(taken) <= set(among):
        return None
    for rank in ranks_of(card for card in written if len(card) == 1):
        if (card := next((c for c in among if c[0] == rank and c not in taken), None)) is None:
            return None
        taken.append(card)
    return in_order(taken)
