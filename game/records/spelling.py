"""Cards as people write them: `Th`, `10♥`, `KK`, `Rp`, `12o`, `sota de copas`, `deux rois`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.records.vocabulary import COLOURS, COUNTS, GROUPS, PLURALS, RANK_NAMES, SUIT_NAMES, any_of
from game.rules.cards import JOKER, Cards, in_order, ranks_of
from game.rules.play import Run

SYMBOLS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
_SAME_SYMBOL = str.maketrans("♧♢♤♡❤🃏", "♣♦♠♥♥*")
_LONGEST_WORD, _MOST_SPELLINGS = 170, 8


class Spelt(NamedTuple):
    """One card of a word."""

    card: str
    """Its rank and suit, or its rank alone."""
    rank: str
    """Its rank as written; likewise `suit`, which may be empty."""
    suit: str


Spelling = tuple[Spelt, ...]


def words_of(text: str) -> list[str]:
    """Split into words, closing up each phrase that names one card or group."""
    text = text.translate(_SAME_SYMBOL)
    if re.search("[a-z]{3}", text.lower()):
        text = _without_phrases(text)
    if re.fullmatch(r"(?:\w+ [♣♦♥♠][ ,;]*)+", text):
        text = re.sub(" (?=[♣♦♥♠])", "", text)
    words = re.findall(r"[^\s,;./+–—-]+", text)
    return [_suit_last(word) for word in words if word not in ("y", "et", "and")]


def _without_phrases(text: str) -> str:
    def replace(pattern: str, table: Mapping[str, str], form: str) -> str:
        phrase = pattern.format(f"({any_of(table)})")
        return re.sub(f"(?ai){phrase}", lambda m: form.format(table[m[1].lower()]), text)

    text = replace(r"(?<=\w) ?(?:de |d'|of )?{}\b", SUIT_NAMES, "{}")
    text = replace(r"\b(?:joker|comodin) {}\b", COLOURS, "*{}")
    text = replace(r"\b{} joker\b", COLOURS, "*{}")
    single = rf"{any_of(RANK_NAMES)}|as|10|1[12]|[1-9tjqkavdr]"
    counts = f"{any_of(COUNTS | GROUPS)}|[234](?= {any_of(PLURALS.keys() - RANK_NAMES)})"
    text = re.sub(
        rf"(?ai)\b({counts})(?: |(?<='))({any_of(PLURALS)}|{single})\b(?![♣♦♥♠])", _group, text
    )
    return replace(r"\b{}(?=[♣♦♥♠–—-]|[ ,;.]*$)", COUNTS, "{}")


def _group(found: re.Match[str]) -> str:
    count, rank = found[1].lower(), found[2].lower()
    rank = "ace" if rank == "as" else PLURALS.get(rank, rank)
    return " ".join([rank] * int((COUNTS | GROUPS).get(count, count)))


def with_cards_coded(text: str) -> str:
    """Write each card that lower-case text names in full, such as `dos de oros`, as `2d`.

    Apostrophes become spaces, which is all that a Windows-1252 file keeps of them.
    """
    ranks, suits = RANK_NAMES | COUNTS | {"as": "a"}, SUIT_NAMES | {one: one for one in SYMBOLS}
    card = rf"\b({any_of(ranks)}|[2-9tjqka]) ?(?:de |d |of )?({any_of(suits)})(?!\w)"
    return re.sub(
        rf"(?:\b(?:the |el |la |le |l ))?{card}",
        lambda found: ranks.get(found[1], found[1]).lower() + SYMBOLS[suits[found[2]]],
        text.translate(_SAME_SYMBOL).replace("'", " "),
    )


def shown(cards: Cards) -> str:
    """Write cards so that every notation reads them alike."""
    symbols = {letter: symbol for symbol, letter in SYMBOLS.items()}
    words = (card[0] + symbols.get(card[1:], card[1:]) for card in cards)
    return "V" if cards == ("J",) else ("-" if isinstance(cards, Run) else " ").join(words)


def _suit_last(word: str) -> str:
    if re.fullmatch(r"([♣♦♥♠](1[012]?|[2-9A-Za-z]))+", word):
        return re.sub(r"(.)(1[012]?|.)", r"\2\1", word)
    return word


def spellings(word: str, ranks: Mapping[str, str], suits: Mapping[str, str]) -> list[Spelling]:
    """List the ways to read a word with these marks for ranks and letters for suits."""
    small = word.lower()
    if len(small) != len(word) or len(word) > _LONGEST_WORD:
        return []
    name, symbol = (small[:-1], small[-1]) if small[-1] in SYMBOLS else (small, "")
    if rank := RANK_NAMES.get(name) or (
        "A" if name == "as" and (symbol or "s" not in suits) else ""
    ):
        return [(Spelt(rank + SYMBOLS.get(symbol, ""), name, symbol),)]
    word = re.sub("(?ai)jokers?|comodin", JOKER, word)
    small = word.lower()
    colours = {colour: colour for colour in COLOURS.values() if suits}
    upto: dict[int, list[Spelling]] = {0: [()]}
    for at in range(len(word)):
        for end in (at + 2, at + 1):
            if at in upto and end <= len(word) and (rank := ranks.get(small[at:end], "")):
                after = (
                    colours if small[at] == JOKER else {} if rank == JOKER else {**suits, **SYMBOLS}
                )
                for suit in _suits_at(word, end, after):
                    spelt = Spelt(rank + after.get(suit.lower(), ""), word[at:end], suit)
                    found = upto.setdefault(end + len(suit), [])
                    found += [(*start, spelt) for start in upto[at]][: _MOST_SPELLINGS - len(found)]
    return upto.get(len(word), [])


def _suits_at(word: str, at: int, suits: Mapping[str, str]) -> list[str]:
    """A letter after a rank is its suit if it can be, but `DD` or `KK` may also be a pair."""
    found = [word[at:end] for end in (at + 2, at + 1) if end <= len(word)]
    found = [suit for suit in found if suit.lower() in suits]
    return found + [""] * (not found or len(set(word)) == 1)


def resolve(written: Cards, among: Cards) -> Cards | None:
    """Take the named cards from `among`, and any of its rank for each one with no suit."""
    taken = [card for card in written if len(card) == 2]
    if len(set(taken)) < len(taken) or not set(taken) <= set(among):
        return None
    for rank in ranks_of(card for card in written if len(card) == 1):
        if (card := next((c for c in among if c[0] == rank and c not in taken), None)) is None:
            return None
        taken.append(card)
    return in_order(taken)
