"""A reason as one sentence, either against the worse move or for the better."""

from game.features.coach.facts import has_all
from game.features.coach.reasons import Reason
from game.features.coach.reasons import ReasonKind as Kind
from game.i18n.cards import card_count, cards_name, exact_name, play_name, suited_name
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import Names
from game.rules.cards import Cards, as_move, without
from game.rules.moves import Cut, Move, Run
from game.rules.view import View

_NAMING_THE_SPENT = (Kind.SPENDS_WILD, Kind.SPENDS_HIGH, Kind.SPENDS_STRONGEST)
_NAMING_THE_KEPT = (Kind.SHEDS_FORBIDDEN, Kind.SHEDS_WEAKEST, Kind.SHEDS_WEAK)


def doing(view: View, move: Cards, subject: str = "") -> str:
    """Make a move the subject of a sentence. A `subject` serves for cards that are on show."""
    if isinstance(move, Cut) and len(view.cuts()) > 1:
        text = pgettext("subject", "Cutting in with {play}")
        return subject or text.format(play=exact_name(move, view.rules))
    if isinstance(move, Cut):
        return pgettext("subject", "Cutting in")
    if not move:
        in_turn = view.turn == view.seat
        return pgettext("subject", "Passing") if in_turn else pgettext("subject", "Waiting")
    if subject:
        return subject
    if view.gift:
        return pgettext("subject", "Giving {play}").format(play=exact_name(move, view.rules))
    name = play_name if isinstance(move, Run) else exact_name
    return pgettext("subject", "Playing {play}").format(play=name(move, view.rules))


def blame_text(view: View, reason: Reason, names: Names, subject: str = "") -> str:
    """Say what is wrong with the worse move, without naming the better."""
    kind, cards, worse = reason.kind, reason.cards, reason.worse or ()
    if kind in _NAMING_THE_SPENT:
        cards = tuple([card for card in cards if card in worse])
    elif kind in _NAMING_THE_KEPT:
        cards = without(cards, worse)
    move = doing(view, worse, subject)
    return _filled(_blame(reason), view, reason._replace(cards=cards), names, move)


def praise_text(view: View, reason: Reason, names: Names) -> str:
    """Say what is good about the better move, without naming the worse."""
    text = _filled(_praise(reason), view, reason, names)
    line = " → ".join(suited_name(as_move(play), view.rules) for play in reason.line[1:])
    return " ".join((text, _("Then, for example: {line}.").format(line=line))) if line else text


def _filled(text: str, view: View, reason: Reason, names: Names, move: str = "") -> str:
    def named(cards: Cards) -> str:
        name = play_name if isinstance(cards, Run) else cards_name
        return name(cards, view.rules) if cards else ""

    return text.format(
        move=move,
        cards=named(reason.cards),
        instead=named(reason.instead),
        name=names.seat(reason.seat),
        n=reason.number,
        count=card_count(reason.number),
        answers=_either(view, reason.answers),
    )


def _either(view: View, answers: tuple[Move, ...]) -> str:
    """Name one or two kinds of answer, and the suit of a card that is the only one of its kind."""
    kinds: dict[str, list[Move]] = {}
    for play in answers:
        kinds.setdefault(play.shows, []).append(play)
    named = [
        (suited_name if len(plays) == len(shows) == 1 else play_name)(plays[0], view.rules)
        for shows, plays in kinds.items()
    ]
    if len(named) < 2:
        return "".join(named)
    return _("{one} or {other}").format(one=named[0], other=named[1])


def _blame(reason: Reason) -> str:
    if reason.kind is Kind.SPENDS_HIGH and reason.number:
        return ngettext(
            "{move} spends {cards} that could win a later trick: only one unseen card is stronger.",
            "{move} spends {cards} that could win a later trick: only {n} unseen cards are "
            "stronger.",
            reason.number,
        )
    if reason.kind is Kind.KEEPS_LEAD and reason.rule == "cut_in":
        return _("{move} misses a cut that would give you the lead.")
    return {
        Kind.GOES_OUT: _("{move} misses the chance to go out at once."),
        Kind.WAY_OUT: _("{move} gives up a sure way to be the next player out."),
        Kind.BEST_PLACE: _("{move} gives up a sure way to the best place left."),
        Kind.GOOD_REVOLUTION: _("{move} misses a revolution that suits most of your cards."),
        Kind.KEEPS_LEAD: _("{move} gives up a sure way to lead the next trick."),
        Kind.ONE_PLAY_LEFT: _("{move} misses the chance to be one play from going out."),
        Kind.SHEDS_FORBIDDEN: _("{move} leaves you holding {cards}, which you may not finish on."),
        Kind.SKIPS: _("{move} misses the chance to skip {name}."),
        Kind.BINDS: _("{move} misses the chance to make {name} equal or pass."),
        Kind.LOCKS: _("{move} misses the chance to lock a suit that you can follow."),
        Kind.FLIPS: _("{move} misses the chance to reverse the order for this trick."),
        Kind.SHEDS_WEAKEST: _("{move} leaves you holding {cards}, your weakest rank."),
        Kind.SHEDS_WEAK: _("{move} leaves you holding {cards}, weaker than most unseen cards."),
        Kind.SHEDS_LONE: _("{move} leaves you {cards} with no other of its rank."),
        Kind.SHEDS_MORE: _("{move} misses the chance to get rid of {count} at once."),
        Kind.HARD_TO_BEAT: _("{move} misses a try for the lead that only {answers} could answer."),
        Kind.CHEAPEST: _("{move} spends more than it takes to answer."),
        Kind.GIVES_WEAKEST: _("{move} gives away more than you need to: you hold weaker cards."),
        Kind.MAY_WIN_BACK: _("{move} leaves you nothing stronger to win the trick back with."),
        Kind.FORBIDDEN_FINISH: _("{move} is a forbidden finish, which puts you at the bottom."),
        Kind.DEAD_END: _("{move} leaves you only {cards}, which you may not finish on."),
        Kind.BAD_REVOLUTION: _("{move} starts a revolution that weakens most of your cards."),
        Kind.LETS_OUT: _("{move} may let {name} go out at once."),
        Kind.HELPS_LAST_CARD: _("{move} makes it easier for {name} to play that last card."),
        Kind.LEAVES_TRICK: _("{move} leaves {name}, who has only {count}, winning the trick."),
        Kind.GIVES_LEAD: _("{move} hands the lead to {name}."),
        Kind.RISKS_JOKER: _("{move} is a risk: the three of spades is still out."),
        Kind.SPENDS_WILD: _("{move} costs you {cards} that you could keep for later."),
        Kind.SPENDS_MASTER: _("{move} costs you the master card, which could win a later trick."),
        Kind.SPENDS_SPADE: _("{move} costs you the three of spades while a joker is still out."),
        Kind.SPENDS_EIGHT: _("{move} costs you an eight, which could end a later trick."),
        Kind.SPENDS_HIGH: _(
            "{move} spends {cards} that could win a later trick: no unseen card is stronger."
        ),
        Kind.SPENDS_STRONGEST: _(
            "{move} spends {cards}, the best that you have to win a later trick."
        ),
        Kind.SPENDS_ALL: _("{move} spends at once cards that could serve in two tricks."),
        Kind.BREAKS_RUN: _("{move} breaks up {cards}."),
        Kind.SPLITS: _("{move} splits {cards}."),
        Kind.INVITES_CUT: _("{move} invites a cut, with {cards} still out."),
        Kind.KEEPS_WEAKER: _("{move} leaves you weaker cards: {instead} instead of {cards}."),
        Kind.EASIER_TO_BEAT: _("{move} leaves the others far more ways to answer."),
    }[reason.kind]


def _praise(reason: Reason) -> str:
    if reason.kind is Kind.KEEPS_LEAD:
        return _lead_kept(reason)
    if reason.kind in (Kind.SPLITS, Kind.BREAKS_RUN) and has_all(reason.better, reason.cards):
        return _("That gets rid of {cards} in one go.")
    saves = _("That keeps {cards} for later.")
    return {
        Kind.GOES_OUT: _("You go out!"),
        Kind.WAY_OUT: _("That is a sure way to be the next player out."),
        Kind.BEST_PLACE: _("That is a sure way to the best place left."),
        Kind.GOOD_REVOLUTION: _("The revolution makes most of your cards stronger."),
        Kind.ONE_PLAY_LEFT: _("You are then one play from going out."),
        Kind.SHEDS_FORBIDDEN: _("That rids you of {cards}, which you may not finish on."),
        Kind.SKIPS: _("It skips {name}."),
        Kind.BINDS: _("{name} must then equal it or pass."),
        Kind.LOCKS: _("It locks the suits, and you can still follow with {cards}."),
        Kind.FLIPS: _("It reverses the order for this trick, and you still hold {cards}."),
        Kind.SHEDS_WEAKEST: _("That rids you of your weakest rank."),
        Kind.SHEDS_WEAK: _("That rids you of {cards}, weaker than most unseen cards."),
        Kind.SHEDS_LONE: _("That rids you of {cards} with no other of its rank."),
        Kind.SHEDS_MORE: _("That gets rid of {count} at once."),
        Kind.HARD_TO_BEAT: _("Only {answers} can answer that."),
        Kind.CHEAPEST: _("It is your cheapest answer."),
        Kind.GIVES_WEAKEST: _("You hold nothing weaker."),
        Kind.MAY_WIN_BACK: _("You still have {cards} to try to win the trick back."),
        Kind.LETS_OUT: _("That gives {name} no chance to go out at once."),
        Kind.SPENDS_WILD: saves,
        Kind.SPENDS_MASTER: _("That keeps the master card for later."),
        Kind.SPENDS_SPADE: _("That keeps the three of spades while a joker is still out."),
        Kind.SPENDS_EIGHT: _("That keeps {cards} to end a later trick."),
        Kind.SPENDS_HIGH: saves,
        Kind.SPENDS_STRONGEST: _("That keeps your strongest rank for later."),
        Kind.BREAKS_RUN: _("That way you keep {cards}."),
        Kind.SPLITS: _("That keeps {cards} together."),
    }[reason.kind]


def _lead_kept(reason: Reason) -> str:
    if not reason.better:
        return _("The next lead is yours without playing a card.")
    return {
        "cut_in": _("A cut ends the trick, so you will lead next."),
        "eight_closes": _("An eight ends the trick, so you will lead next."),
        "master_card": _("The master card ends the trick, so you will lead next."),
        "spade_three": _("It beats the joker and ends the trick, so you will lead next."),
        "": _("Nobody can answer that, so you will lead next."),
    }[reason.rule]
