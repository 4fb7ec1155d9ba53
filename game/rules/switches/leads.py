"""`first_lead` and `later_leads`: who opens a hand."""

from typing import TYPE_CHECKING

from game.rules.cards import Card, Cards
from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.titles import Titles, title
from game.rules.words import N_, EventWords, PageSpot, RulesPage, Text

if TYPE_CHECKING:
    from game.rules.options import Rules


class _Holder(Effect):
    def __init__(self, card: Card) -> None:
        self._card = card

    def leader(self, hands: tuple[Cards, ...], titles: Titles | None) -> int | None:
        holders = (seat for seat, hand in enumerate(hands) if self._card in hand)
        return None if titles else next(holders, None)


class _Winner(Effect):
    def leader(self, hands: tuple[Cards, ...], titles: Titles | None) -> int | None:
        return titles.index(0) if titles else None


def leader(
    rules: "Rules", hands: tuple[Cards, ...], after_dealer: int, titles: Titles | None
) -> int:
    """Give the seat that opens a hand."""
    for hook in rules.hooks[Effect.leader]:
        if (seat := hook(hands, titles)) is not None:
            return seat
    return titles.index(len(titles) - 1) if titles else after_dealer


def opens_by_card(seat: int, rules: "Rules") -> EventWords:
    card = Card(rules.first_lead)
    return EventWords(
        N_("{name} opens for holding the {asset}.").format(asset=card),
        seat=seat,
        to_you=N_("You open for holding the {asset}.").format(asset=card),
    )


def opens_by_title(seat: int, titles: Titles) -> EventWords:
    held = title(titles[seat], len(titles))
    return EventWords(
        N_("{name} opens as {asset}.").format(asset=held),
        seat=seat,
        to_you=N_("You open as {asset}.").format(asset=held),
    )


def opens_after_dealer(seat: int) -> EventWords:
    return EventWords(
        N_("{name} opens, sitting after the dealer."),
        seat=seat,
        to_you=N_("You open, sitting after the dealer."),
    )


def _by_card(card: Card) -> Choice:
    meaning = N_("In a hand without titles, whoever holds this card leads: {card}.")
    return Choice(
        Text("{card}").format(card=card),
        meaning.format(card=card),
        _Holder(card),
        tag=N_("{card} leads").format(card=card),
    )


def _first_page(rules: "Rules") -> RulesPage:
    return {PageSpot.LEADS: [FIRST.choices[rules.first_lead].meaning]}


def _later_page(rules: "Rules") -> RulesPage:
    meaning = LATER.choices[rules.later_leads].meaning
    is_ours = rules.later_leads == LATER.classic
    return {PageSpot.LEADS: [Text("{text}†").format(text=meaning) if is_ours else meaning]}


FIRST: Switch[str] = Switch(
    "first_lead",
    N_("First lead"),
    Timing.BETWEEN_HANDS,
    {
        "after_dealer": Choice(
            N_("After the dealer"), N_("The seat after the dealer leads a hand without titles.")
        ),
        **{card: _by_card(Card(card)) for card in ("3c", "Qh", "3d")},
    },
    topic=RuleGroup.LEADS,
    page=_first_page,
)
LATER: Switch[str] = Switch(
    "later_leads",
    N_("Later leads"),
    Timing.BETWEEN_HANDS,
    {
        "last": Choice(N_("Last place"), N_("The last of one hand leads the next.")),
        "first": Choice(
            N_("First place"),
            N_("The first of one hand leads the next."),
            _Winner(),
            tag=N_("Winner leads"),
        ),
    },
    topic=RuleGroup.LEADS,
    page=_later_page,
)
