"""`exchange_limit`: after so many hands in a row with an exchange, one has no titles."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.words import N_, EventWords, Nn_, PageSpot, RulesPage

if TYPE_CHECKING:
    from game.rules.options import Rules

FORGOTTEN = EventWords(N_("Titles are forgotten: no exchange."))


class _Limit(Effect):
    def __init__(self, hands: int) -> None:
        self._hands = hands

    def forgets_titles(self, hands_played: int) -> bool:
        return hands_played % (self._hands + 1) == 0


def forgets_titles(rules: "Rules", hands_played: int) -> bool:
    """Tell whether the next hand has no titles. With no exchange, it always has them."""
    return any(hook(hands_played) for hook in rules.effective.hooks[Effect.forgets_titles])


def _limit(n: int) -> Choice:
    meaning = Nn_(
        "After {n} hand with an exchange, one is played without titles.",
        "After {n} hands in a row with an exchange, one is played without titles.",
    )
    label, tag = Nn_("{n} hand", "{n} hands"), N_("Exchange limit: {n}")
    return Choice(label.format(n=n), meaning.format(n=n), _Limit(n), tag=tag.format(n=n))


def _page(rules: "Rules") -> RulesPage:
    limit = rules.exchange_limit
    return {PageSpot.EXCHANGE: [SWITCH.choices[limit].meaning]} if limit else {}


SWITCH: Switch[int] = Switch(
    "exchange_limit",
    N_("Exchange limit"),
    Timing.BETWEEN_HANDS,
    {
        0: Choice(N_("None"), N_("Every hand after the first begins with an exchange.")),
        **{n: _limit(n) for n in range(1, 11)},
    },
    topic=RuleGroup.TITLES,
    matters=lambda rules: rules.exchange != "none",
    page=_page,
    optional=True,
)
