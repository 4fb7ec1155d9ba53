"""The rules page: the rules in force and only those, with pictured examples."""

from typing import NamedTuple

from game.i18n.cards import card_count, group_name
from game.i18n.language import _, capital
from game.i18n.names import Names
from game.i18n.switches import switches
from game.rules.cards import Cards
from game.rules.match import Length
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.ranking import ranking, top_rank
from game.rules.titles import Title


class Example(NamedTuple):
    """Plays laid one after another, with a caption."""

    plays: tuple[Cards, ...]
    caption: str


class Section(NamedTuple):
    key: str
    heading: str
    items: list[str | Example]


def _example(plays: str, caption: str) -> Example:
    return Example(tuple(tuple(play.split()) for play in plays.split(",")), caption)


def summary() -> list[str]:
    """Sum up Classic for the loading screen."""
    return [
        _("Be the first to get rid of your cards."),
        _("Beat the last play with as many cards of a higher rank, or pass."),
        _("Threes are low, twos are high, and a joker beats anything."),
        _("The winner is President, and takes the loser’s best cards in the next hand."),
    ]


def rulebook(rules: Rules, length: Length, names: Names) -> list[Section]:
    return [
        Section("cards", _("The cards"), _cards(rules)),
        Section("tricks", _("Playing a trick"), _tricks(rules)),
        *_special(rules),
        Section("titles", _("Titles and points"), _titles(length)),
        Section("exchange", _("The exchange"), _exchange(rules, names)),
        Section("advice", _("Advice for beginners"), _advice()),
    ]


def trust() -> list[tuple[str, str]]:
    """Say, under headings, how cards are shuffled and what the bots can see."""
    return [
        (
            _("The shuffle"),
            _(
                "Each match starts from a secret number that your browser draws at random. "
                "Every deal follows from that number alone, and every order of the cards is "
                "equally likely. Your score, your name and the level play no part."
            ),
        ),
        (
            _("What the opponents see"),
            _(
                "Each sees its own cards, its own exchange and what has been played, as you do. "
                "It is never given your cards or another’s, and they do not help each other."
            ),
        ),
        (
            _("Check it yourself"),
            _(
                "Replay any finished hand with all cards face up. Or play it again: "
                "an opponent who has seen the same things always makes the same move."
            ),
        ),
    ]


def chosen_note() -> str:
    return _("† Tables differ on this point; this is our choice.")


def _cards(rules: Rules) -> list[str | Example]:
    order = ranking(rules)
    ladder = (*(f"{rank}s" for rank in order[:-1]), *(["*r"] if rules.jokers else []))
    return [
        _("Be the first to get rid of your cards."),
        _("All {cards} are dealt among {players} players. Suits never matter in play.").format(
            cards=card_count(len(pack(rules))), players=rules.players
        ),
        Example((ladder,), _("The ranks, from weakest to strongest.")),
    ]


def _tricks(rules: Rules) -> list[str | Example]:
    items: list[str | Example] = [
        _("The leader lays one to four cards of one rank, and may not pass."),
        _("Clockwise, each player lays the same number of cards of a higher rank, or passes."),
        _example("4c 4h, 7d 7s, Kc Kh", _("A pair is beaten by a higher pair.")),
    ]
    if not rules.pass_locks:
        items.append(_("You may always pass, and still play later in the same trick."))
    items += [
        _("When all the others have passed, the cards are put aside and the last to play leads."),
        _(
            "When a player goes out, the others may still answer that last play. "
            "If nobody does, the next player with cards leads.†"
        ),
    ]
    if rules.jokers:
        items += [
            _(
                "One joker beats any play, whatever its size, and ends the trick. "
                "It is never wild.† The two jokers are also a pair."
            ),
            _example("Kc Kd Kh, *r", _("One joker takes even three of a kind.")),
        ]
    return items


def _special(rules: Rules) -> list[Section]:
    """Give each rule that changes the play a section, if it is in force."""
    top = top_rank(ranking(rules))
    is_top = _("The top rank here is {card}.").format(card=group_name(top, 1, rules))
    if rules.revolution:
        is_top += " " + _("In a revolution it is {card}.").format(
            card=group_name(top_rank(ranking(rules, True)), 1, rules)
        )
    beaten = "Kc Kh" if rules.top_rank == "single" else "Kc"
    four = "6c 6d 6s 6h" if rules.equal == "off" else "6c 6d, 6s 6h"
    details: dict[str, list[str | Example]] = {
        "equal": [*_equal(rules), _example("7c, 7h", _("The second seven equals the first."))],
        "revolution": [
            *([_("The joker stays on top.")] if rules.jokers else []),
            _example("7c 7d 7s 7h", _("After these, a four beats a five.")),
        ],
        "pass_locks": _pass_locks(rules),
        "top_rank": [is_top, _example(f"{beaten}, {top}s", _("The trick ends at once."))],
        "four_closes": [_example(four, _("The trick ends at once."))],
        "no_top_finish": [
            is_top,
            _(
                "If several do it, the earliest is lowest. "
                "Even the player left holding cards ranks above them."
            ),
        ],
    }
    changes, worded = rules.changes(), switches(rules)
    sections = []
    for name, items in details.items():
        if name in changes:
            wording = worded[name].values[changes[name]]
            meaning = wording.meaning
            if name == "no_top_finish" and not rules.jokers:
                meaning = _("Going out on the top rank puts you last.")
            sections.append(Section(name, capital(wording.tag), [meaning, *items]))
    return sections


def _equal(rules: Rules) -> list[str]:
    if rules.equal == "skips":
        return [_("The lost turn counts as a pass, even if you went out by equalling.")]
    if rules.equal == "or_nothing":
        return [_("No other card will do. That player’s pass frees the players after them.")]
    return []


def _pass_locks(rules: Rules) -> list[str | Example]:
    if rules.equal == "skips":
        return [
            _("Being skipped does not put you out, but you play again only if someone else does.")
        ]
    if rules.equal == "or_nothing":
        return [
            _(
                "Passing when you could only equal does not put you out, "
                "but you play again only if someone else does."
            )
        ]
    return []


def _titles(length: Length) -> list[str | Example]:
    if length.kind == "points":
        ending = _(
            "Points add up. The match ends when someone has {n} or more; "
            "if the lead is tied, another hand is played."
        )
    elif length.kind == "hands":
        ending = _("Points add up. The match ends after hand {n}, and a tie stands.")
    else:
        ending = _("This match has no score and no end.")
    return [
        _(
            "The hand ends when only one player holds cards. "
            "The order of going out gives the titles."
        ),
        ending.format(n=length.count),
    ]


def _exchange(rules: Rules, names: Names) -> list[str | Example]:
    words = {title.value: names.title(title) for title in Title}
    items: list[str | Example] = [
        _("From the second hand on, titles count. After the deal:"),
        _("{vagabond} gives {president} their two highest cards, and gets any two back.").format(
            **words
        ),
    ]
    if rules.players > 3:
        text = _("{worker} gives {minister} their highest card, and gets any one back.")
        items.append(text.format(**words))
    items.append(
        _(
            "The higher title sees the gift before choosing what to return.† "
            "Nobody else sees the cards."
        )
    )
    worded = switches(rules)
    if rules.exchange_limit:
        items.append(worded["exchange_limit"].values[rules.exchange_limit].meaning)
    first = worded["first_lead"].values[rules.first_lead].meaning
    later = worded["later_leads"].values[rules.later_leads].meaning
    return [*items, f"{first} {later}{'†' * (rules.later_leads == 'last')}"]


def _advice() -> list[str | Example]:
    return [
        _(
            "In the exchange, give low cards but keep groups whole: "
            "a higher single is often a better gift than half a pair."
        ),
        _("Shed your low cards early."),
        _("Pass rather than split a group."),
        _("With few cards left, look for an order of play that nobody can stop."),
    ]
