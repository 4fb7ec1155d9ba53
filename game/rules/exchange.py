"""The exchange: the low titles give their highest cards, then the high ones return any."""

from dataclasses import dataclass

from game.rules.cards import Cards, in_order, ranks_of
from game.rules.errors import Objection
from game.rules.options import Rules
from game.rules.play import Play
from game.rules.ranking import ranking, weakest_first
from game.rules.titles import Titles, gift_size


@dataclass(frozen=True, slots=True)
class Gift:
    """Cards that one seat owes another."""

    seat: int
    to: int
    count: int
    forced: bool

    def default(self, rules: Rules, hand: Cards) -> Play:
        """Take the highest cards if the gift is forced, and the lowest if not."""
        cards = weakest_first(hand, ranking(rules))
        return Play(in_order(cards[-self.count :] if self.forced else cards[: self.count]))

    def objection(self, rules: Rules, hand: Cards, cards: Cards) -> Objection | None:
        if len(cards) != self.count:
            return Objection.GIFT_SIZE
        if self.forced and ranks_of(in_order(cards)) != ranks_of(self.default(rules, hand)):
            return Objection.GIFT_NOT_HIGHEST
        return None


def gifts_due(titles: Titles | None) -> tuple[Gift, ...]:
    """List a hand's gifts in the order in which they are made."""
    if not titles:
        return ()
    players = len(titles)
    pairs = [
        (titles.index(place), titles.index(players - 1 - place), count)
        for place in (0, 1)
        if (count := gift_size(place, players))
    ]
    return (
        *(Gift(low, high, count, forced=True) for high, low, count in pairs),
        *(Gift(high, low, count, forced=False) for high, low, count in pairs),
    )
