"""`exchange`: what the higher titles return, or no exchange at all."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.titles import Title
from game.rules.words import N_, Illustration, PageSpot, RulesPage, Text

if TYPE_CHECKING:
    from game.rules.exchange import Gift
    from game.rules.options import Rules


class _Worst(Effect):
    def gifts(self, gifts: tuple["Gift", ...]) -> tuple["Gift", ...]:
        return tuple(replace(gift, forced=True, lowest=not gift.forced) for gift in gifts)


class _NoGifts(Effect):
    def gifts(self, gifts: tuple["Gift", ...]) -> tuple["Gift", ...]:
        return ()


def _page(rules: "Rules") -> RulesPage:
    if rules.exchange == "none":
        return {}
    if rules.exchange == "choice":
        first = N_("{vagabond} gives {president} their two highest cards, and gets any two back.")
        second = N_("{worker} gives {minister} their highest card, and gets any one back.")
        seen = N_(
            "The higher title sees the gift before choosing what to return.† "
            "Nobody else sees the cards."
        )
    else:
        first = N_(
            "{vagabond} gives {president} their two highest cards, and gets the two lowest back."
        )
        second = N_("{worker} gives {minister} their highest card, and gets the lowest back.")
        seen = N_(
            "The gift is taken in before the lowest cards are returned.† "
            "Nobody else sees the cards."
        )
    titles = {title.value: title for title in Title}
    gifts = [first, second] if rules.players > 3 else [first]
    said: list[Text | Illustration] = [*(gift.format(**titles) for gift in gifts), seen]
    if rules.shapes.suits_count:
        said.append(N_("Between cards of one rank, the giver chooses the suit."))
    return {PageSpot.GIFTS: said}


SWITCH: Switch[str] = Switch(
    "exchange",
    N_("Exchange"),
    Timing.BETWEEN_HANDS,
    {
        "choice": Choice(N_("Any cards back"), N_("The higher title returns any cards it likes.")),
        "worst": Choice(
            N_("Lowest cards back"), N_("The higher title must return its lowest cards."), _Worst()
        ),
        "none": Choice(
            N_("No exchange"), N_("There are titles, but no cards change hands."), _NoGifts()
        ),
    },
    topic=RuleGroup.TITLES,
    page=_page,
)
