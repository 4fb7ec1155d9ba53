"""How each preset plays, in a line, and which to offer first in each language."""

from game.i18n.language import _, current
from game.rules.options import PRESETS

_AT_HOME = {
    "es": ("culo", "oros"),
    "en": ("wild", "scum", "tycoon"),
    "fr": ("french", "french-cut"),
}


def suited_presets() -> tuple[str, ...]:
    """List Classic, and the presets that speakers of the present language are likely to know."""
    return "classic", *_AT_HOME.get(current(), ())


def all_presets() -> tuple[str, ...]:
    return tuple(dict.fromkeys((*suited_presets(), *PRESETS)))


def preset_line(preset: str) -> str:
    lines = {
        "classic": _("Twos are high; a joker beats anything."),
        "culo": _("Spanish pack, aces high, equalling skips."),
        "french": _("Equal or nothing; never finish on a two."),
        "scum": _("Equalling skips; one two clears the pile."),
        "tycoon": _("Revolutions, eight stops and bankruptcy."),
        "daifugo": _("Tycoon with runs and suit locks."),
        "oros": _("Spanish pack; the two of coins beats all."),
        "french-cut": _("Complete four of a kind out of turn."),
        "wild": _("A joker stands for any card."),
    }
    return lines[preset]
