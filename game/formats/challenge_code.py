"""A challenge, and its code in a link (docs/contributors/formats.md)."""

import re
from itertools import chain
from typing import NamedTuple

from game.formats import hand_code
from game.formats.errors import Cause, FormatError
from game.formats.fields import require
from game.formats.hand_code import CHALLENGE, DIGITS, DigitReader
from game.formats.links import LONGEST_SEED
from game.match.challenger import ChallengeScore
from game.match.faces import FACES, line_up
from game.match.players import against, people
from game.match.state import MatchState
from game.match.typed_names import tidy_name
from game.rules.cards import Cards, without
from game.rules.deal import Shuffles, shuffles_of
from game.rules.match import LONGEST, Length, ScoreSheet
from game.rules.options import Rules
from game.rules.pack import pack, put_aside, shares

MOST_SHUFFLES = 60
"""A link holds no more deals than this without their seed."""
_LEVELS = ("beginner", "casual", "strong", "expert")
"""Links hold a level by its position here: only ever append."""
_ROOM_FOR_A_NAME = 600
"""The digits kept free, since the sender may still type another name."""
_TEXT, _HEX = b"\1", b"\2"


class Challenge(NamedTuple):
    """Some deals, the bots that played them, and the score to beat."""

    seed: str | Shuffles
    rules: Rules
    levels: tuple[str, ...]
    score: ChallengeScore
    """The sender's."""
    answered: ChallengeScore | None = None
    """In a link back, the score that the sender set out to beat."""
    faces: tuple[str, ...] = ()
    """Those of the seats, if the bots played in character."""

    def begin(self, own_face: str) -> MatchState:
        """Set up as many hands as the sender played, whatever ended the sender's match."""
        sheet = ScoreSheet(self.rules, Length("hands", len(self.score.places)))
        # A bot's style goes with its face, so one that has the player's face keeps it.
        faces = self.faces if own_face in self.faces else (own_face, *self.faces[1:])
        players = against(self.levels, faces=line_up(*faces))
        in_character = bool(self.faces)
        return MatchState.begin(
            self.seed, players, sheet, rival=self.score, in_character=in_character
        )


def challenge_from(state: MatchState, name: str, player: str) -> Challenge | None:
    """Make a challenge of the finished hands, if one person played them and a link can hold them.

    While the seed may have deals to come, the link gets the shuffles of those hands instead.
    """
    sheet, seed = state.score_sheet, state.seed
    places = ChallengeScore.on(sheet).places
    if people(state.players) != (0,) or not places:
        return None
    # A link of version 1, which names no player, may hold the seed of its sender's match in play.
    is_old_link = state.rival and not state.rival.player and len(places) <= MOST_SHUFFLES
    if is_old_link or not state.is_over:
        places = places[:MOST_SHUFFLES]
        whole = seed if isinstance(seed, Shuffles) else shuffles_of(sheet.rules, seed, len(places))
        seed = whole._replace(packs=whole.packs[: len(places)])
    assisted = any(number < len(places) for number in state.assisted)
    challenge = Challenge(
        seed,
        sheet.rules,
        state.levels,
        ChallengeScore(tidy_name(name), places, assisted, player),
        state.rival if state.is_over else None,
        tuple(seat.face for seat in state.players) if state.in_character else (),
    )
    fits = len(places) <= LONGEST and len(_numbers(challenge)) + _ROOM_FOR_A_NAME < 62**2
    return challenge if fits else None


def write_challenge(challenge: Challenge) -> str:
    return hand_code.sealed("".join(DIGITS[n] for n in _numbers(challenge)), CHALLENGE)


def _numbers(challenge: Challenge) -> list[int]:
    """List the digits of a code's body."""
    rules, seed = challenge.rules, challenge.seed
    scores = [score for score in (challenge.score, challenge.answered) if score]
    numbers = [*hand_code.rule_numbers(rules), *map(_LEVELS.index, challenge.levels)]
    numbers += [*divmod(len(challenge.score.places), 62), len(scores) - 1]
    for score in scores:
        numbers += [
            score.assisted,
            *score.places,
            *_text_numbers(score.name),
            *_text_numbers(score.player),
        ]
    if isinstance(seed, Shuffles):
        numbers += [1, seed.dealer, *chain(*(_pack_numbers(rules, cards) for cards in seed.packs))]
    else:
        numbers += [0, *_text_numbers(seed)]
    return [*numbers, *map(FACES.index, challenge.faces)]


def _pack_numbers(rules: Rules, cards: Cards) -> list[int]:
    """Write which pile each card of the whole rounds goes to, and then any short round in order."""
    seats = rules.players
    whole = min(shares(rules)) * seats
    piles = [cards[at:whole:seats] for at in range(seats)]
    rest = without(pack(rules), cards[:whole])
    short_round = () if put_aside(rules) else cards[whole:]
    return [*hand_code.owner_digits(rules, piles), *map(rest.index, short_round)]


def _read_pack(reader: DigitReader, rules: Rules) -> Cards:
    """Read what `_pack_numbers` wrote."""
    piles, whole = hand_code.read_hands(reader, rules), pack(rules)
    require({*map(len, piles)} == {min(shares(rules))}, "challenge")
    rounds = tuple(chain(*zip(*piles, strict=True)))
    rest = without(whole, rounds)
    order = range(len(rest)) if put_aside(rules) else reader.take(len(rest), len(rest))
    require(len({*order}) == len(rest), "challenge")
    return (*rounds, *(rest[at] for at in order))


def _text_numbers(text: str) -> list[int]:
    """Write a text as its length and then its bytes, taken as one number."""
    is_hex = re.fullmatch("([0-9a-f]{2})+", text)
    data = _HEX + bytes.fromhex(text) if is_hex else _TEXT + text.encode(errors="replace")
    number, digits = int.from_bytes(data), []
    while number:
        number, digit = divmod(number, 62)
        digits.append(digit)
    return [*divmod(len(digits), 62), *digits]


def _read_count(reader: DigitReader) -> int:
    high, low = reader.take(2, 62)
    return 62 * high + low


def _read_text(reader: DigitReader) -> str:
    number = 0
    for digit in reversed(reader.take(_read_count(reader), 62)):
        number = 62 * number + digit
    data = number.to_bytes((number.bit_length() + 7) // 8)
    require(data[:1] in (_TEXT, _HEX), "challenge")
    return data[1:].hex() if data[:1] == _HEX else data[1:].decode(errors="replace")


def read_challenge(text: str) -> Challenge:
    """Read a code. Raises FormatError, and nothing else, for text that is not a sound one."""
    code = hand_code.checked(text, CHALLENGE)
    rules, reader = hand_code.rules_of(code), DigitReader(code, "challenge")
    is_new, levels = hand_code.version_of(code) > 1, reader.take(rules.players - 1, 62)
    if max(levels) >= len(_LEVELS):
        raise FormatError(Cause.NEWER)
    hands, scores = _read_count(reader), []
    require(0 < hands <= LONGEST, "length")
    for _score in range(1 + reader.take(1, 2)[0]):
        [assisted], places = reader.take(1, 2), reader.take(hands, rules.players)
        name, player = tidy_name(_read_text(reader)), _read_text(reader) if is_new else ""
        require(bool(re.fullmatch("[0-9a-f]{16}|", player)), "challenge")
        scores.append(ChallengeScore(name, tuple(places), bool(assisted), player))
    seed: str | Shuffles
    if is_new and reader.take(1, 2) == [1]:
        [dealer] = reader.take(1, rules.players)
        seed = Shuffles(dealer, tuple(_read_pack(reader, rules) for _hand in range(hands)))
    else:
        seed = _read_text(reader)
        require(len(seed) <= LONGEST_SEED, "seed")
    positions = [*reader.numbers]
    require(
        len({*positions}) == len(positions) and len(positions) in (0, rules.players), "challenge"
    )
    if max(positions, default=0) >= len(FACES):
        raise FormatError(Cause.NEWER)
    named, faces = tuple(_LEVELS[level] for level in levels), tuple(FACES[at] for at in positions)
    return Challenge(seed, rules, named, scores[0], scores[1] if scores[1:] else None, faces)
