"""The code that is read aloud: 14 random digits, and one that shows a slip."""

import re

from game.ports import World
from game.rules.pack import draw

DIGITS = 15
LIFETIME = 15 * 60
"""The seconds for which a code is on show. It works for as long again."""


def new_code(world: World) -> str:
    digits = f"{draw(f'code/{world.new_seed()}') % 10 ** (DIGITS - 1):0{DIGITS - 1}}"
    return digits + _check_digit(digits)


def in_groups(code: str) -> str:
    return " ".join(re.findall("...", code))


def digits_in(typed: str) -> str:
    """Drop the spaces, dots and dashes that people put between the digits."""
    return re.sub(r"[\s.,·/–-]", "", typed)


def is_sound(code: str) -> bool:
    return bool(re.fullmatch(f"[0-9]{{{DIGITS}}}", code)) and code[-1] == _check_digit(code[:-1])


def _check_digit(digits: str) -> str:
    """Work out Luhn's digit, which changes with any one wrong digit and with most swaps."""
    values = (int(digit) * (2 - at % 2) for at, digit in enumerate(reversed(digits)))
    return str(-sum(sum(divmod(value, 10)) for value in values) % 10)
