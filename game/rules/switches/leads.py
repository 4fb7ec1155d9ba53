"""`first_lead`, `later_leads` and `opening`: who opens a hand, and with what."""

from typing import TYPE_CHECKING

from game.rules.cards import Card, Cards, holds
from game.rules.effect import Effect
from game.rules.pack import put_aside
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.switches.packs import has_rank
from game.rules.titles import Titles, title
from game.rules.words import N_, EventWords, Illustration, PageSpot, RulesPage, Text

if TYPE_CHECKING:
    from game.rules.options import Rules


class _Holder(Effect):
    def __init__(self, card: Card) -> None:
        self._card = card

    def leader(self, hands: dict[int, Cards], titles: Titles | None) -> int | None:
        holders = (seat for seat, hand in hands.items() if holds(hand, self._card))
        return None if titles else next(holders, None)


class _Winner(Effect):
    def leader(self, hands: dict[int, Cards], titles: Titles | None) -> int | None:
        return titles.index(0) if titles else None


def leader(
    rules: "Rules",
    hands: tuple[Cards, ...],
    after_dealer: int,
    titles: Titles | None,
    circle: tuple[int, ...] = (),
) -> int:
    """Give the seat that opens a hand. `circle` is the order of play, if chairs have changed."""
    circle = circle or tuple(range(len(hands)))
    at = circle.index(after_dealer)
    in_turn = {seat: hands[seat] for seat in circle[at:] + circle[:at]}
    for hook in rules.hooks[Effect.leader]:
        if (seat := hook(in_turn, titles)) is not None:
            return seat
    return titles.index(len(titles) - 1) if titles else after_dealer


def opening_card(rules: "Rules") -> Card | None:
    """Give the card that a seat must lay first if it leads for holding it."""
    return Card(rules.first_lead) if rules.opening == "card" and _goes_by_card(rules) else None


def due_card(rules: "Rules", hand: Cards, titles: Titles | None) -> Card | None:
    """Give the card that the first play of a leader who holds `hand` must have in it."""
    card = opening_card(rules)
    return card if card and not titles and holds(hand, card) else None


def _goes_by_card(rules: "Rules") -> bool:
    return rules.first_lead != FIRST.classic and FIRST.choices[rules.first_lead].matters(rules)


def must_open_with(card: Card) -> Text:
    return N_("Your first play must include the {card}.").format(card=card)


def opens_by_card(seat: int, rules: "Rules") -> EventWords:
    card = Card(rules.first_lead)
    return EventWords(
        N_("{name} has the {asset}, and leads.").format(asset=card),
        seat=seat,
        to_you=N_("You have the {asset}, and lead.").format(asset=card),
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
        N_("{name} sits after the dealer, and leads."),
        seat=seat,
        to_you=N_("You sit after the dealer, and lead."),
    )


def _by_card(card: Card) -> Choice:
    meaning = N_("In a hand without titles, whoever holds this card leads: {card}.")
    return Choice(
        Text("{card}").format(card=card),
        meaning.format(card=card),
        _Holder(card),
        tag=N_("{card} leads").format(card=card),
        matters=lambda rules: has_rank(rules, card.rank),
    )


def _first_page(rules: "Rules") -> RulesPage:
    said: list[Text | Illustration] = [FIRST.choices[rules.first_lead].meaning]
    if _goes_by_card(rules) and rules.packs > 1:
        said.append(N_("If two players hold it, the first of them after the dealer leads."))
    if _goes_by_card(rules) and put_aside(rules) >= rules.packs:
        said.append(N_("If nobody holds it, the seat after the dealer leads."))
    return {PageSpot.LEADS: said}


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
        **{card: _by_card(Card(card)) for card in ("3c", "Qh", "3d", "7d")},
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
OPENING: Switch[str] = Switch(
    "opening",
    N_("First play"),
    Timing.BETWEEN_HANDS,
    {
        "free": Choice(N_("Any cards"), N_("Whoever leads for holding a card may lay anything.")),
        "card": Choice(
            N_("With that card"),
            N_("Whoever leads for holding a card must lay it in that first play."),
            tag=N_("The opening card is laid"),
        ),
    },
    topic=RuleGroup.LEADS,
    matters=_goes_by_card,
    follows="first_lead",
)
