"""`jokers`: how many the pack holds. What they do is Classic, and so is in `game.rules.judge`."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKERS, Cards, without
from game.rules.effect import Effect
from game.rules.events import Ending, Event, TrickEnded
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.trick import beaten_alone
from game.rules.words import N_, EventWords, Illustration, PageSpot, RulesPage

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

ONLY_ANSWER = N_("Only a joker of yours beats {play}.")


class _Fewer(Effect):
    def __init__(self, kept: int) -> None:
        self._kept = kept

    def pack(self, cards: Cards) -> Cards:
        return without(cards, JOKERS[self._kept :])


def _page(rules: "Rules") -> RulesPage:
    if not rules.jokers or rules.shapes.wild:
        return {}
    if rules.spade_three:
        texts = [N_("One joker beats any play, whatever its size. It is never wild.†")]
    else:
        texts = [
            N_(
                "One joker beats any play, whatever its size, and ends "
                "the trick. It is never wild.†"
            )
        ]
    if rules.packs > 1:
        texts.append(N_("Several jokers are also a group."))
    elif rules.jokers > 1:
        texts.append(N_("The two jokers are also a pair."))
    example = Illustration("Kc Kd Kh, *r", N_("One joker takes even three of a kind."))
    return {PageSpot.TRICKS: [*texts, example]}


def _tells(event: Event, view: "View") -> EventWords | None:
    if not isinstance(event, TrickEnded) or event.ending is not Ending.JOKER:
        return None
    text = N_("Nothing beats a joker.")
    if beaten := beaten_alone(view.table.last_trick):
        text = N_("Nothing beats a joker, and one is enough for {play}.").format(play=beaten)
    return EventWords(text, stamp=N_("Joker!"))


SWITCH = Switch(
    "jokers",
    N_("Jokers"),
    Timing.ON_PLAY_AND_PACK,
    {
        2: Choice(N_("Two jokers"), N_("There are two in each pack.")),
        0: Choice(N_("No jokers"), N_("The pack is dealt without them."), _Fewer(0)),
        1: Choice(N_("One joker"), N_("There is one in each pack."), _Fewer(1)),
    },
    topic=RuleGroup.CARDS,
    page=_page,
    tells=_tells,
)
