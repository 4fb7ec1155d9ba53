"""A challenge, and its code in a link (docs/formats.md)."""

import re
from dataclasses import replace
from typing import NamedTuple

from game.formats import hand_code as code
from game.formats.errors import Cause, FormatError
from game.formats.fields import require
from game.formats.links import LONGEST_SEED
from game.match.challenger import ChallengeScore
from game.match.faces import Cast, is_cast
from game.match.players import against, people
from game.match.state import MatchState
from game.match.typed_names import tidy_name
from game.rules.match import LONGEST, Length, ScoreSheet
from game.rules.options import Rules

_LEVELS = ("beginner", "casual", "strong", "expert")
"""Links hold a level by its position here: only ever append."""
_TEXT, _HEX = b"\1", b"\2"


class Challenge(NamedTuple):
    seed: str
    rules: Rules
    levels: tuple[str, ...]
    run: ChallengeScore
    """The sender's."""
    answered: ChallengeScore | None = None
    """In a link back, the run that the sender set out to beat."""
    cast: Cast = ()

    def begin(self) -> MatchState:
        """The friend plays as many hands as the sender, whatever ended the sender's match."""
        match = ScoreSheet(self.rules, Length("hands", len(self.run.places)))
        save = MatchState.begin(self.seed, against(self.levels), match)
        return replace(save, rival=self.run, cast=self.cast)


def challenge_from(save: MatchState, name: str) -> Challenge | None:
    """Make one of the finished hands, if one person played them and a link can hold them."""
    sheet = save.score_sheet
    if people(save.players) != (0,) or not 0 < len(sheet.results) <= LONGEST:
        return None
    run = ChallengeScore.on(sheet, tidy_name(name), bool(save.assisted))
    answered = save.rival if sheet.winners() else None
    challenge = Challenge(save.seed, sheet.rules, save.levels, run, answered, save.cast)
    return challenge if len(_numbers(challenge)) < 62**2 else None


def write_challenge(challenge: Challenge) -> str:
    return code.sealed("".join(code.DIGITS[n] for n in _numbers(challenge)), code.CHALLENGE)


def _numbers(challenge: Challenge) -> list[int]:
    runs = [run for run in (challenge.run, challenge.answered) if run]
    numbers = [*code.rule_numbers(challenge.rules), *map(_LEVELS.index, challenge.levels)]
    numbers += [*divmod(len(challenge.run.places), 62), len(runs) - 1]
    for run in runs:
        numbers += [run.assisted, *run.places, *_packed(run.name)]
    return [*numbers, *_packed(challenge.seed), *challenge.cast]


def _packed(text: str) -> list[int]:
    is_hex = re.fullmatch("([0-9a-f]{2})+", text)
    data = _HEX + bytes.fromhex(text) if is_hex else _TEXT + text.encode(errors="replace")
    number, digits = int.from_bytes(data), []
    while number:
        number, digit = divmod(number, 62)
        digits.append(digit)
    return [*divmod(len(digits), 62), *digits]


def read_challenge(text: str) -> Challenge:
    """Raises FormatError, and nothing else, for text that is not a sound code."""
    sound = code.checked(text, code.CHALLENGE)
    rules, reader = code.rules_of(sound), code.DigitReader(sound, "challenge")
    take = reader.take

    def count() -> int:
        high, low = take(2, 62)
        return 62 * high + low

    def unpacked() -> str:
        number = 0
        for digit in reversed(take(count(), 62)):
            number = 62 * number + digit
        data = number.to_bytes((number.bit_length() + 7) // 8)
        require(data[:1] in (_TEXT, _HEX), "challenge")
        return data[1:].hex() if data[:1] == _HEX else data[1:].decode(errors="replace")

    levels = take(rules.players - 1, 62)
    if max(levels) >= len(_LEVELS):
        raise FormatError(Cause.NEWER)
    hands, runs = count(), []
    require(0 < hands <= LONGEST, "length")
    for _run in range(1 + take(1, 2)[0]):
        [assisted], places = take(1, 2), take(hands, rules.players)
        runs.append(ChallengeScore(tidy_name(unpacked()), tuple(places), bool(assisted)))
    seed = unpacked()
    require(len(seed) <= LONGEST_SEED, "seed")
    cast = tuple(reader.numbers)
    require(not cast or is_cast(cast, rules.players), "challenge")
    named = tuple(_LEVELS[level] for level in levels)
    return Challenge(seed, rules, named, runs[0], runs[1] if runs[1:] else None, cast)
