"""`four_closes`: the trick ends when the last four cards laid share a rank."""

from game.rules.cards import ranks_of
from game.rules.options import Rules
from game.rules.trick import Move


def closes(rules: Rules, plays: tuple[Move, ...]) -> bool:
    if not rules.four_closes:
        return False
    laid = ranks_of(card for play in plays[-4:] for card in play.cards)
    return laid.endswith(laid[-1] * 4)
