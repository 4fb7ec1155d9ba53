"""The stylesheets of card faces, on a card of 100 by 140 whose left third is for the index.

Pips and Spanish courts are drawn from img/. The French courts and the joker come from the npm
package svg-cards, and are rasterised: as vectors they are slow to paint on a phone.
"""

import base64
import re
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from game.rules.cards import JOKER, SUITS, Card
from game.rules.options import Rules
from game.rules.pack import pack
from tools.site import svg
from tools.site.files import NODE_MODULES, cached, node

_LEFT, _MIDDLE, _RIGHT = 52, 66, 81
_COLUMNS = {4: (32, 108), 6: (28, 70, 112), 8: (22, 54, 86, 118)}
_PIPS: dict[str, tuple[float, list[tuple[float, float]]]] = {
    "A": (54, [(_MIDDLE - 2, 76)]),
    "2": (38, [(_MIDDLE, 36), (_MIDDLE, 104)]),
    "3": (34, [(_MIDDLE, y) for y in (28, 70, 112)]),
    **{
        rank: (
            size,
            [(x, y) for y in _COLUMNS[sides] for x in (_LEFT, _RIGHT)]
            + [(_MIDDLE + 0.5, y) for y in middle],
        )
        for rank, size, sides, middle in (
            ("4", 27, 4, ()),
            ("5", 27, 4, (70,)),
            ("6", 26, 6, ()),
            ("7", 24, 6, (49,)),
            ("8", 24, 6, (49, 91)),
            ("9", 21, 8, (70,)),
            ("T", 21, 8, (38, 102)),
        )
    },
}
"""For each rank, the width of a pip and the centre of each."""

_PANEL = 'd="M37 24q0-17 17-17h24q17 0 17 17v92q0 17-17 17H54q-17 0-17-17z"'
_FRAME = f'<path {_PANEL} fill="none" stroke="#b8892e" stroke-width="1.3"/>'
_INSIDE_THE_FRAME = "translate(66 70) scale(.86) translate(-66 -70)"
_INDEX_PIP = 20
"""The sign under the index is small and outside the frame, so that nobody counts it as a pip."""
_FOUR_COLOURS = {"d": "#1558c0", "c": "#177032"}
_SPANISH_COURTS = {"J": ("sota", 13, 28), "Q": ("caballo", 15, 24), "K": ("rey", 13, 28)}
"""Each figure, and where it holds its suit's sign."""
_SPANISH_COLOURS = {"d": "#dd8a1e", "h": "#c9362b", "s": "#2f6db8", "c": "#3f8d42"}
_FRENCH_NAMES = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
_FRENCH_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_SVG, _HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"


def stylesheets() -> tuple[str, str]:
    """Give every face as we draw it, and then the French courts again with their pictures."""
    pictures = cached("courts", [Path(__file__)], _rasterise_courts)
    rules: list[str] = []
    courts: list[str] = []
    for size in (52, 40):
        for card in pack(Rules(pack=size, jokers=2 if size == 52 else 0)):
            selector = f'^="{card}"' if card.rank == JOKER else f'="{card}{size}"'
            face = (
                f"[data-face{selector}]",
                svg.document(_drawn(card, size), 100, 140),
                card.suit,
                size,
            )
            rules += _rules(*face)
            picture = pictures / f"{card.replace(JOKER, 'joker')}.webp"
            if size == 52 and picture.exists():
                text = base64.b64encode(picture.read_bytes()).decode()
                courts += _rules(*face, f",url(data:image/webp;base64,{text})")
        for suit in SUITS:
            sign = svg.document(svg.drawing(_suit(suit, size))[0], 40, 40)
            rules += _rules(f'[data-pip="{suit}{size}"]', sign, suit, size)
    return "\n".join(rules), "\n".join(courts)


def _rules(selector: str, drawn: str, suit: str, size: int, figure: str = "") -> list[str]:
    """Write a face's rule, and next to it its four-colour twin, which then compresses well."""
    looks = {selector: drawn}
    if size == 52 and suit in _FOUR_COLOURS:
        looks[f"[data-four-colours] {selector}"] = re.sub(
            "#c4241c|#1c1c28", _FOUR_COLOURS[suit], drawn
        )
    return [f"{key}{{background-image:{_url(look)}{figure}}}" for key, look in looks.items()]


def _suit(suit: str, size: int) -> str:
    return f"{'spanish' if size == 40 else 'suits'}/{suit}"


def _url(document: str) -> str:
    text = quote(document.replace('"', "'"), safe=" '=:/<>(),")
    return f'url("data:image/svg+xml,{text}")'


def _drawn(card: Card, size: int) -> str:
    """Draw all of a face that is our own art."""
    rank, suit = card.rank, card.suit
    if rank == JOKER:
        return svg.placed("suits/joker", 2, 5, 34) + _FRAME
    shapes, _ = svg.drawing(_suit(suit, size))

    def pip(x: float, y: float, width: float, flipped: bool = False) -> str:
        scale = width / 40 * (-1 if flipped else 1)
        return f'<use href="#p" x="-20" y="-20" transform="translate({x} {y}) scale({scale:g})"/>'

    face = f'<defs><g id="p">{shapes}</g></defs>{pip(19, 55, _INDEX_PIP)}'
    if rank in _PIPS:
        width, centres = _PIPS[rank]
        pips = "".join(pip(x, y, width, size == 52 and y > 80) for x, y in centres)
        return f'{face}{_FRAME}<g transform="{_INSIDE_THE_FRAME}">{pips}</g>'
    if size == 52:
        return face + _FRAME
    name, x, y = _SPANISH_COURTS[rank]
    return (
        f'{face}<clipPath id="c"><path {_PANEL}/></clipPath><path {_PANEL} fill="#fbf0d2"/>'
        f'<g clip-path="url(#c)" color="{_SPANISH_COLOURS[suit]}">'
        f"{svg.placed(f'spanish/{name}', 36, 7, 60)}</g>{_FRAME}{pip(36 + x, 7 + y, 27)}"
    )


def _rasterise_courts(out: Path) -> None:
    deck = ElementTree.parse(NODE_MODULES / "svg-cards" / "svg-cards.svg").getroot()
    parts = {element.get("id", ""): element for element in deck.iter()}
    figures = {
        f"{rank}{suit}": (_court(parts, f"{suit_name}_{court}"), "translate(22 6.5) scale(.52)")
        for rank, court in _FRENCH_COURTS.items()
        for suit, suit_name in _FRENCH_NAMES.items()
    }
    joker = _with_its_parts(parts, [parts["joker_full"]], parts["joker_black"])
    figures["jokerr"] = (joker, "translate(7 -6) scale(.62)")
    figures["jokerb"] = (
        re.sub("#e6180a", "#27375c", joker, flags=re.IGNORECASE),
        figures["jokerr"][1],
    )
    for name, (figure, transform) in figures.items():
        body = (
            f'<rect width="100" height="140" fill="#fffdf7"/><path {_PANEL} fill="#fbf0d2"/>'
            f'<clipPath id="panel"><path {_PANEL}/></clipPath>'
            f'<g clip-path="url(#panel)"><g transform="{transform}">{figure}</g></g>'
        )
        (out / f"{name}.webp.svg").write_text(svg.document(body, 100, 140, 2.8), encoding="utf-8")
    node("raster.mjs", folder=out)


def _court(parts: dict[str, ElementTree.Element], name: str) -> str:
    """Take a court's figure, without the card, frame, letters and pips around it."""
    court = parts[name]
    sashes = [child for child in court if child.tag == f"{_SVG}g" and len(child) > 4]
    halves = [child for child in court if re.fullmatch(r"#\w+_\d", child.get(_HREF, ""))]
    return _with_its_parts(parts, [c for c in court if c in (*sashes, *halves)], court)


def _with_its_parts(
    parts: dict[str, ElementTree.Element],
    shown: list[ElementTree.Element],
    card: ElementTree.Element,
) -> str:
    needed: dict[str, ElementTree.Element] = {}
    queue = list(shown)
    while queue:
        for element in queue.pop().iter():
            if (name := element.get(_HREF, "")[1:]) and name not in needed:
                needed[name] = parts[name]
                queue.append(parts[name])

    def text(elements: list[ElementTree.Element]) -> str:
        return "".join(ElementTree.tostring(element, encoding="unicode") for element in elements)

    definitions = text(list(needed.values()))
    return f'<defs>{definitions}</defs><g transform="{card.get("transform")}">{text(shown)}</g>'
