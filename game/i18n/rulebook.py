"""The rules page: the rules in force and only those, with pictured examples."""

from typing import NamedTuple

from game.i18n.cards import card_count
from game.i18n.declared import say
from game.i18n.language import _, capital, ngettext
from game.i18n.names import Names
from game.rules.cards import JOKERS, Card, Cards, cards_named
from game.rules.match import Length
from game.rules.options import SWITCHES, Rules
from game.rules.pack import pack, put_aside, shares
from game.rules.ranking import ranking
from game.rules.wording import page_of
from game.rules.words import Illustration, PageSpot, Text


class Example(NamedTuple):
    """Plays laid one after another, with a caption."""

    plays: tuple[Cards, ...]
    caption: str


class Section(NamedTuple):
    """One heading of the rules page, with its paragraphs and examples."""

    key: str
    heading: str
    items: list[str | Example]


_Items = list[str | Example]


def _item(item: Text | Illustration, rules: Rules, names: Names) -> str | Example:
    if isinstance(item, Illustration):
        return Example(item.plays, say(item.caption, rules, names))
    return say(item, rules, names)


def summary() -> list[str]:
    """Sum up what holds under any rules, for the loading screen."""
    return [
        _("Be the first to get rid of your cards."),
        _("On your turn, play on the cards on the table, or pass."),
        _("The sooner you go out, the better your title."),
    ]


def classic_summary() -> list[str]:
    return [
        _("Be the first to get rid of your cards."),
        _("Beat the last play with as many cards of a higher rank, or pass."),
        _("Threes are low, twos are high, and a joker beats anything."),
        _("The winner is President, and takes the loser’s best cards in the next hand."),
    ]


def rulebook(rules: Rules, length: Length, names: Names) -> list[Section]:
    """Tell what differs from Classic, a section a rule under its name, and then the whole game."""
    rules = rules.effective
    said: dict[PageSpot, _Items] = {spot: [] for spot in PageSpot}
    changed = []
    for switch in sorted(SWITCHES.values(), key=lambda switch: switch.topic):
        for spot, declared in page_of(switch, rules).items():
            items = [_item(item, rules, names) for item in declared]
            if spot is PageSpot.OWN_SECTION:
                heading = capital(say(rules.choice(switch.name).tag, rules))
                changed.append(Section(switch.name, heading, items))
            else:
                said[spot] += items
    return [
        *_differences(changed),
        Section("cards", _("The cards"), _cards(rules)),
        Section("tricks", _("Playing a trick"), _tricks(rules, said)),
        Section("titles", _("Titles and points"), _titles(length)),
        _between_hands(said),
        Section("advice", _("Advice for beginners"), _advice(rules)),
    ]


def _differences(changed: list[Section]) -> list[Section]:
    if not changed:
        return []
    rest = _("What follows holds wherever the rules above do not say otherwise.")
    return [
        Section("differences", _("What differs from Classic"), []),
        *changed,
        Section("rest", _("The rest of the game"), [rest]),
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
    """Give the footnote for the points on which tables differ."""
    return _("† Tables differ on this point; this is our choice.")


def _dealing(rules: Rules) -> str:
    if not (aside := put_aside(rules)):
        text = _("All {cards} are dealt among {players} players.")
        return text.format(cards=card_count(len(pack(rules))), players=rules.players)
    if rules.players == 2:
        text = _("Each player is dealt {cards}, as if three were playing. {rest}†")
    else:
        text = _("Each of the {players} players is dealt {cards}. {rest}")
    rest = ngettext(
        "The card left over is put aside unseen.", "The other {n} are put aside unseen.", aside
    )
    cards = card_count(shares(rules)[0])
    return text.format(cards=cards, players=rules.players, rest=rest.format(n=aside))


def _cards(rules: Rules) -> _Items:
    one_of_each = (*(f"{rank}s" for rank in ranking(rules)), JOKERS[0])
    ladder = tuple(card for card in one_of_each if card in pack(rules))
    dealt = _dealing(rules)
    return [
        _("Be the first to get rid of your cards."),
        dealt if rules.shapes.apart else " ".join((dealt, _("Suits never matter in play."))),
        Example((tuple(map(Card, ladder)),), _("The ranks, from weakest to strongest.")),
    ]


def _lead(rules: Rules) -> str:
    if rules.shapes.runs:
        return _("The leader lays one or more cards of one rank, or a run, and may not pass.")
    if rules.shapes.wild or rules.packs > 1:
        return _("The leader lays one or more cards of one rank, and may not pass.")
    return _("The leader lays one to four cards of one rank, and may not pass.")


def _tricks(rules: Rules, said: dict[PageSpot, _Items]) -> _Items:
    pairs = tuple(map(cards_named, ("7c 7h", "Qd Qs", "Kc Kh")))
    return [
        _lead(rules),
        _("In turn, each player lays the same number of cards of a higher rank, or passes."),
        Example(pairs, _("A pair is beaten by a higher pair.")),
        *said[PageSpot.PASSING],
        _("When all the others have passed, the cards are put aside and the last to play leads."),
        _(
            "When a player goes out, the others may still answer that last play. "
            "If nobody does, the next player with cards leads.†"
        ),
        *said[PageSpot.TRICKS],
    ]


def _titles(length: Length) -> _Items:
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


def _between_hands(said: dict[PageSpot, _Items]) -> Section:
    leads = " ".join(item for item in said[PageSpot.LEADS] if isinstance(item, str))
    if not said[PageSpot.GIFTS]:
        return Section("leads", _("Who leads"), [leads])
    when = _("From the second hand on, titles count. After the deal:")
    items = [when, *said[PageSpot.GIFTS], *said[PageSpot.EXCHANGE], leads]
    return Section("exchange", _("The exchange"), items)


def _advice(rules: Rules) -> _Items:
    giving = _(
        "In the exchange, give low cards but keep groups whole: "
        "a higher single is often a better gift than half a pair."
    )
    return [
        *([giving] if rules.exchange == "choice" else []),
        _("Shed your low cards early."),
        _("Pass rather than split a group."),
        _("With few cards left, look for an order of play that nobody can stop."),
    ]
