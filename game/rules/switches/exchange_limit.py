"""`exchange_limit`: after so many hands in a row with an exchange, one has no titles."""

from game.rules.options import Rules


def forgets_titles(rules: Rules, hands_played: int) -> bool:
    return rules.exchange_limit > 0 and hands_played % (rules.exchange_limit + 1) == 0
