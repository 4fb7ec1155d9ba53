"""Composing the project's own SVG pictures."""

import re

from tools.bootstrap import ROOT


def document(body: str, width: float, height: float, scale: float = 1) -> str:
    size = f'width="{width * scale:g}" height="{height * scale:g}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


def drawing(name: str) -> tuple[str, float]:
    """Give the shapes of img/NAME.svg, and how wide it is."""
    text = (ROOT / "img" / f"{name}.svg").read_text(encoding="utf-8")
    found = re.search(r'viewBox="0 0 (\d+) \d+"[^>]*>(.*)</svg>', text, re.DOTALL)
    if not found:
        raise ValueError(f"img/{name}.svg needs a viewBox that starts at 0 0")
    return re.sub(r"\s*\n\s*", "", found[2]), float(found[1])


def placed(name: str, x: float, y: float, width: float) -> str:
    shapes, natural = drawing(name)
    return f'<g transform="translate({x:g} {y:g}) scale({width / natural:.4g})">{shapes}</g>'
