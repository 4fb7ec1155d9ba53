"""The career as stored: the most stars won at each stage (docs/formats.md)."""

from typing import TypeAlias

from game.formats import fields

VERSION = 1
MOST_STARS = 3

Stars: TypeAlias = dict[str, int]


def best_of(other: Stars, stars: Stars) -> Stars:
    return {name: max(stars.get(name, 0), other.get(name, 0)) for name in stars | other}


def write_stars(stars: Stars) -> str:
    return fields.write_document(VERSION, {"stars": stars})


def read_stars(text: str) -> Stars:
    stars = fields.field(fields.read_document(text, VERSION), "stars", dict)
    for count in stars.values():
        fields.one_of(fields.typed(count, int, "stars"), range(1, MOST_STARS + 1), "stars")
    return stars
