"""The name, values and explanation of each rule that a table may change."""

from typing import NamedTuple

from game.i18n.cards import card_name
from game.i18n.language import _, capital, ngettext
from game.records.settings import same_game
from game.rules.options import CHOICES, Rules, Value, preset_of


class Wording(NamedTuple):
    label: str
    """The value's name in the menu."""
    tag: str
    """Two or three words for the table, while the value is in force."""
    meaning: str


class Switch(NamedTuple):
    name: str
    values: dict[Value, Wording]


def _toggle(name: str, meaning: str) -> Switch:
    return Switch(name, dict.fromkeys((False, True), Wording(name, name, meaning)))


def _value(label: str, meaning: str, tag: str = "") -> Wording:
    return Wording(label, tag or label, meaning)


def switches(rules: Rules) -> dict[str, Switch]:
    """Word every rule but `players`, in the menu's order. Card names follow the pack of `rules`."""
    return {
        "equal": _equal(),
        "revolution": _toggle(
            _("Revolution"),
            _(
                "Four of a rank laid at once reverses the order, "
                "until another four or the next hand."
            ),
        ),
        "exchange_limit": Switch(
            _("Exchange limit"), {n: _exchange_limit(int(n)) for n in CHOICES["exchange_limit"]}
        ),
        "pack": Switch(
            _("Pack"),
            {
                52: _value(_("52 cards"), _("Spades, hearts, diamonds and clubs.")),
                40: _value(_("Spanish pack"), _("40 cards: coins, cups, swords and clubs.")),
            },
        ),
        "jokers": Switch(
            _("Jokers"),
            {
                2: _value(_("Two jokers"), _("One joker beats any play and ends the trick.")),
                0: _value(_("No jokers"), _("The pack is dealt without them.")),
            },
        ),
        "aces_high": _toggle(
            _("Aces high"), _("The ace is the highest rank, and the two the lowest.")
        ),
        "pass_locks": _toggle(
            _("A pass is final"), _("Once you pass, you are out until the trick ends.")
        ),
        "top_rank": _top_rank(),
        "four_closes": _toggle(
            _("Four closes"), _("The trick ends when the last four cards laid share a rank.")
        ),
        "no_top_finish": _toggle(
            _("No top finish"), _("Going out on the top rank or a joker puts you last.")
        ),
        "first_lead": _first_lead(rules),
        "later_leads": Switch(
            _("Later leads"),
            {
                "last": _value(_("Last place"), _("The last of one hand leads the next.")),
                "first": _value(
                    _("First place"), _("The first of one hand leads the next."), _("Winner leads")
                ),
            },
        ),
    }


def _equal() -> Switch:
    return Switch(
        _("Equalling"),
        {
            "off": _value(
                _("Not allowed"), _("You must beat the last play; the same rank will not do.")
            ),
            "allowed": _value(
                _("Allowed"),
                _("You may also lay the same rank and number as the last play."),
                _("Equalling"),
            ),
            "skips": _value(
                _("Skips"),
                _("You may equal the last play, and the next player then loses their turn."),
                _("Equalling skips"),
            ),
            "or_nothing": _value(
                _("Or nothing"),
                _(
                    "You may equal the last play; "
                    "the next player may then only equal again or pass."
                ),
                _("Equal or nothing"),
            ),
        },
    )


def _top_rank() -> Switch:
    return Switch(
        _("Top rank"),
        {
            "plain": _value(
                _("Plain"), _("The highest rank below the joker has no special power.")
            ),
            "closes": _value(
                _("Closes"), _("A play of the top rank ends the trick."), _("Top rank closes")
            ),
            "single": _value(
                _("Beats all"),
                _("The top rank ends the trick, and one such card beats any lower group."),
                _("Top rank beats all"),
            ),
        },
    )


def _exchange_limit(hands: int) -> Wording:
    if not hands:
        return _value(_("None"), _("Every hand after the first begins with an exchange."))
    meaning = ngettext(
        "After {n} hand with an exchange, one is played without titles.",
        "After {n} hands in a row with an exchange, one is played without titles.",
        hands,
    )
    label = ngettext("{n} hand", "{n} hands", hands)
    tag = _("Exchange limit: {n}")
    return _value(label.format(n=hands), meaning.format(n=hands), tag.format(n=hands))


def _first_lead(rules: Rules) -> Switch:
    values: dict[Value, Wording] = {
        "after_dealer": _value(
            _("After the dealer"), _("The seat after the dealer leads a hand without titles.")
        )
    }
    for card in CHOICES["first_lead"][1:]:
        name = card_name(str(card), rules)
        meaning = _("In a hand without titles, whoever holds this card leads: {card}.")
        tag = capital(_("{card} leads").format(card=name))
        values[card] = _value(capital(name), meaning.format(card=name), tag)
    return Switch(_("First lead"), values)


def preset_name(preset: str) -> str:
    names = {"classic": _("Classic"), "culo": "Culo", "french": _("French table"), "scum": "Scum"}
    return names[preset]


def rule_tags(rules: Rules) -> list[str]:
    """List in a few words each rule that differs from Classic."""
    changes, worded = rules.changes(), switches(rules)
    return [switch.values[changes[name]].tag for name, switch in worded.items() if name in changes]


def rules_name(rules: Rules, saved: tuple[tuple[str, Rules], ...] = ()) -> str:
    if preset := preset_of(rules):
        return preset_name(preset)
    return next((name for name, kept in saved if same_game(kept, rules)), _("House rules"))
