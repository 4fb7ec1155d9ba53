"""Which letters a deal file uses for ranks and suits, judged from all of its cards.

A letter means different things to different players: `c` is clubs, cœur or copas, `t` a ten or
trèfle, `D` diamonds or a dame, and `J` a jack or the joker. Each notation that can read the whole
file is weighed by how oddly the file would then be written, and the least odd are kept.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product

from game.records.deal_lines import Lines, is_pass
from game.records.errors import Cause, FormatError, at_line
from game.records.move_marks import marks_of
from game.records.spelling import Spelling, spellings, words_of
from game.records.vocabulary import RANK_NAMES
from game.rules.cards import JOKER, Cards
from game.rules.options import Rules

_ENGLISH = {rank.lower(): rank for rank in "23456789TJQKA*"} | {"10": "T"}
_INDEXES = _ENGLISH | {"v": "J", "d": "Q", "r": "K"}
_INITIALS = _INDEXES | {"s": "J", "c": "Q"}
"""Sota, caballo or cavalier, and rey."""
_SPANISH_MARKS = {"1": "A", "10": "J", "11": "Q", "12": "K"}

_ENGLISH_SUITS = {suit: suit for suit in "cdhs"}
_SPANISH_SUITS = {"o": "d", "c": "h", "e": "s", "b": "c"}
_SUITS: tuple[dict[str, str], ...] = (
    _ENGLISH_SUITS,
    {},
    {"p": "s", "t": "c", "c": "h", "k": "d", "ca": "d"},
    {"p": "s", "pi": "s", "t": "c", "tr": "c", "co": "h", "k": "d", "ca": "d"},
    {"p": "s", "t": "c", "c": "h", "d": "d"},
    _SPANISH_SUITS,
    _SPANISH_SUITS | {"d": "d"},
)
"""The game’s; none; pique, trèfle, cœur and carreau, in two ways; picas, tréboles, corazones and
diamantes; oros, copas, espadas and bastos; and those with deniers."""
_USUAL_WITH_40: tuple[dict[str, str], ...] = (_ENGLISH_SUITS, {}, _SPANISH_SUITS)
_NAMES = {*RANK_NAMES, "as"}
_DOUBTFUL = r"(?i)([cs]|1[123]?|0)[cdsh♣♦♥♠]?|[♣♦♥♠h]"
_MOST_MOVES, _MOST_LETTERS, _MOST_WAYS = 120, 1000, 16
"""More than any real file has: different moves, letters in different words, and readings."""


@dataclass(frozen=True)
class _Habits:
    """What a file shows of its writer, in any notation."""

    cased: bool
    """It has both capitals and small letters, so ranks are the former and suits the latter."""
    letter_aces: bool
    """It writes the ace as A or by name, so `11` is not two of them."""


@dataclass(frozen=True)
class Notation:
    ranks: Mapping[str, str]
    suits: Mapping[str, str]
    habits: _Habits

    def read(self, word: str) -> list[Spelling]:
        """List a word's most natural readings: one, but for the likes of `11` and `DD`."""
        found = spellings(word, self.ranks, self.suits)
        if len(found) < 2:
            return found
        if self.habits.letter_aces:
            found = [cards for cards in found if all(c.rank != "1" for c in cards)] or found
        costs = [(self.oddity(cards), _is_mixed(cards)) for cards in found]
        return [cards for cards, cost in zip(found, costs, strict=True) if cost == min(costs)]

    def oddity(self, cards: Spelling) -> int:
        """Count against a word for suits on only some of its cards, and for the wrong case."""
        uneven = len({bool(c.suit) for c in cards if c.card[0] != JOKER}) > 1
        small_rank = any(c.rank.islower() for c in cards[1:])
        return uneven + self.habits.cased * (2 * small_rank + any(c.suit.isupper() for c in cards))

    def move(self, text: str) -> list[Cards]:
        ways = product(*(self._cards(word) for word in words_of(text)))
        return [sum(way, ()) for way in islice(ways, _MOST_WAYS)]

    def hands(self, lines: Lines) -> Iterator[list[list[tuple[str, Cards]]]]:
        """Yield each way to read the seats' lines, as each word with its cards."""
        seats = []
        for _, (number, text) in sorted(lines.seats.items()):
            with at_line(number):
                words = words_of(text)
                held = {word: self._held(word, words) for word in dict.fromkeys(words)}
                choices = [[(word, cards) for cards in held[word]] for word in words]
            seats.append([list(way) for way in islice(product(*choices), _MOST_WAYS)])
        return map(list, islice(product(*seats), _MOST_WAYS))

    def _held(self, word: str, beside: list[str]) -> list[Cards]:
        """Read a word of a hand as its neighbours are written.

        `11` is the caballo, but beside `33` it may be a pair. `DD` is one card if all have suits.
        """
        found = self._cards(word)
        single: list[Cards] = [cards for cards in found if len(cards) == 1]
        if len(found) == 1 or not single:
            return found
        if word == "11":
            paired = "1" not in beside and any(re.fullmatch(r"([2-7])\1+", w) for w in beside)
            return found if paired else single
        others = [self._cards(other)[0] for other in set(beside) - {word} if self.read(other)]
        suited = [len(card) == 2 for cards in others for card in cards if card[0] != JOKER]
        return single if suited and all(suited) else found

    def _cards(self, word: str) -> list[Cards]:
        if found := self.read(word):
            return list(dict.fromkeys(tuple(spelt.card for spelt in cards) for cards in found))
        known = re.fullmatch(_DOUBTFUL, word) or any(spellings(word, _INDEXES, s) for s in _SUITS)
        raise FormatError(Cause.AMBIGUOUS_CARD if known else Cause.UNKNOWN_CARD, card=word)


def notations(lines: Lines, rules: Rules) -> list[Notation]:
    """List the notations that fit best or, if none reads it all, the one that reads most."""
    seats = [words_of(text) for _, (_number, text) in sorted(lines.seats.items())]
    moves = dict.fromkeys(text for *_, text in lines.moves if not is_pass(text))
    marked = map(marks_of, islice(moves, _MOST_MOVES))
    words = _evidence([*seats, *(words_of(m.cards) + words_of(m.stood_for) for m in marked)])
    game, *others = _candidates(words, rules, lines.english)
    as_game = _read_all(game, words)
    plain = lines.english and len(as_game) == len(words) and not _looks_foreign(as_game)
    if plain and not _oddities(game, as_game, seats, apart=True):
        return [game]
    readings = [(game, as_game), *((other, _read_all(other, words)) for other in others)]
    readings = [(notation, read) for notation, read in readings if _is_shown(notation, read, rules)]
    whole = [(notation, read) for notation, read in readings if len(read) == len(words)]
    if not whole:
        return [max(readings, key=lambda reading: len(reading[1]))[0]]
    apart = not any(
        all(len(read.get(word, ())) > 1 for _, read in whole) for seat in seats for word in seat
    )
    odd = [_oddities(notation, read, seats, apart) for notation, read in whole]
    if plain and odd[0] == min(odd):
        return [game]
    own = whole[0][0] is game
    costs = [
        count + _mixtures(read, own) + (rules.pack == 40 and notation.suits not in _USUAL_WITH_40)
        for count, (notation, read) in zip(odd, whole, strict=True)
    ]
    return [
        notation for (notation, _), cost in zip(whole, costs, strict=True) if cost == min(costs)
    ]


def _read_all(notation: Notation, words: list[str]) -> dict[str, Spelling]:
    return {word: found[0] for word in words if (found := notation.read(word))}


def _evidence(lines: list[list[str]]) -> list[str]:
    words, letters = [], 0
    for word in dict.fromkeys(word for line in lines for word in line):
        if (letters := letters + len(word)) <= _MOST_LETTERS:
            words.append(word)
    return words


def _candidates(words: list[str], rules: Rules, english: bool) -> Iterator[Notation]:
    """Yield the game's own notation first."""
    letters = "".join(word for word in words if word.lower().rstrip("♣♦♥♠") not in _NAMES)
    habits = _Habits(
        cased=letters not in (letters.lower(), letters.upper()),
        letter_aces=any(re.fullmatch(r"(?i)a+[a-z♣♦♥♠]?|ace", word) for word in words),
    )
    courts = [_ENGLISH, _INDEXES]
    courts += [_INDEXES | {"j": JOKER}] * bool(rules.jokers) + [_INITIALS] * (rules.pack == 40)
    french = not english or any(re.fullmatch("(?i)[rdv]+[a-z♣♦♥♠]?", word) for word in words)
    for ranks, suits in product(courts, _SUITS):
        spanish = rules.pack == 40 or "o" in suits
        # A French pack marks its aces with a 1.
        yield Notation(
            ranks | (_SPANISH_MARKS if spanish else {"1": "A"} if french else {}), suits, habits
        )


def _is_shown(notation: Notation, read: dict[str, Spelling], rules: Rules) -> bool:
    """J is the joker only beside R, D or V. Spanish marks need the Spanish pack or its suits."""
    if notation.ranks["j"] == JOKER and not _ranks_used(read) & set("rdv"):
        return False
    suits = {
        spelt.suit.lower() for cards in read.values() for spelt in cards if spelt.card[0] != JOKER
    }
    return "o" not in notation.suits or rules.pack == 40 or bool(suits & set("oeb"))


def _oddities(
    notation: Notation, read: dict[str, Spelling], seats: list[list[str]], apart: bool
) -> int:
    """Count odd words. Where cards are written `apart`, two ranks run together are odd."""
    suited = any(spelt.suit for cards in read.values() for spelt in cards if spelt.rank != JOKER)
    spaced = {word for seat in seats if apart and (suited or len(seat) > 1) for word in seat}
    return sum(
        notation.oddity(cards) + (word in spaced and _is_mixed(cards))
        for word, cards in read.items()
    )


def _mixtures(read: dict[str, Spelling], readable_in_english: bool) -> int:
    """Count the ways in which the file would mix two manners of writing."""
    by_word = [
        {
            spelt.suit.isalpha()
            for spelt in cards
            if spelt.card[0] != JOKER and spelt.rank.lower() not in _NAMES
        }
        for cards in read.values()
    ]
    used = _ranks_used(read)
    indexes = bool(used & set("rdvsc"))
    two_jacks = "v" in used and any(
        spelt.rank in "jJ" and spelt.card != JOKER for cards in read.values() for spelt in cards
    )
    return (
        ({True} in by_word and {False} in by_word)
        + (indexes and readable_in_english)
        + (indexes and bool(used & set("kq")))
        + two_jacks
    )


def _ranks_used(read: dict[str, Spelling]) -> set[str]:
    return {spelt.rank.lower() for cards in read.values() for spelt in cards}


def _looks_foreign(read: dict[str, Spelling]) -> bool:
    """Say whether a card is named, or marked as in a Spanish pack: the game writes neither."""
    return any(
        (spelt.rank in _SPANISH_MARKS and spelt.card[0] != "T")
        or (len(spelt.rank) > 2 and spelt.card != JOKER)
        for cards in read.values()
        for spelt in cards
    )


def _is_mixed(cards: Spelling) -> bool:
    return len({spelt.card[0] for spelt in cards} - {JOKER}) > 1
