"""One sentence on what is wrong with a move."""

from game.features.coach.flaws import Flaw, FlawKind
from game.i18n.cards import card_count, cards_name, exact_name, play_name
from game.i18n.language import _, pgettext
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.moves import Cut, Run
from game.rules.view import View


def doing(view: View, move: Cards, subject: str = "") -> str:
    """Make a move the subject of a sentence. A `subject` serves for cards that are on show."""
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


def flaw_text(view: View, move: str, flaw: Flaw | None, names: Names) -> str:
    """Word a flaw, with `move` as its subject. The better move is named only if it is a cut."""
    if flaw is None:
        return _("{move} leaves you worse placed, by the coach’s estimate.").format(move=move)
    text = {
        FlawKind.FOULS: _("{move} is a forbidden finish, which puts you at the bottom."),
        FlawKind.DEAD_END: _("{move} leaves you only {cards}, which you may not finish on."),
        FlawKind.LOSES_WAY_OUT: _("{move} gives up a forced way out."),
        FlawKind.SPURNS_WAY_OUT: _("{move} turns down a way out that the coach can prove."),
        FlawKind.MISSES_CUT: _("{move} misses a cut that sheds {cards} and takes the lead."),
        FlawKind.BAD_REVOLUTION: _("{move} starts a revolution that weakens most of your cards."),
        FlawKind.MISSES_REVOLUTION: _("{move} misses a revolution that suits most of your cards."),
        FlawKind.LETS_OUT: _("{move} may let {name} go out at once."),
        FlawKind.RISKS_JOKER: _("{move} risks your joker, as the three of spades is still out."),
        FlawKind.SPENDS_WILD: _("{move} spends {cards} that you could keep for later."),
        FlawKind.SPENDS_MASTER: _("{move} spends the master card, which can take any later trick."),
        FlawKind.SPENDS_SPADE: _("{move} spends the three of spades while a joker is still out."),
        FlawKind.SPENDS_EIGHT: _("{move} spends an eight, which could end a later trick."),
        FlawKind.GIVES_UP_LEAD: _("{move} gives up a sure way to lead the next trick."),
        FlawKind.BREAKS_RUN: _("{move} breaks up {cards}."),
        FlawKind.SPLITS: _("{move} splits {cards}."),
        FlawKind.MISSES_LOCK: _("{move} misses the chance to lock the suits."),
        FlawKind.MISSES_SKIP: _("{move} misses the chance to skip {name}."),
        FlawKind.LEAVES_RIVAL: _("{move} may leave the lead to {name}, who has only {count}."),
        FlawKind.LOCKS_OUT: _("{move} keeps you out until the trick ends."),
        FlawKind.KEEPS_WEAK: _("{move} misses a chance to get rid of weak cards."),
        FlawKind.STAYS_OUT: _("{move} gives up the fight for the lead."),
        FlawKind.SPENDS_STRONG: _("{move} spends strength that the rest of your hand lacks."),
        FlawKind.WINS_NOTHING: _("{move} spends cards on a trick that you are not sure to win."),
        FlawKind.ALL_AT_ONCE: _("{move} spends at once cards that could serve in two tricks."),
        FlawKind.SHEDS_FEWER: _("{move} gets rid of fewer cards than you could."),
        FlawKind.KEEPS_WEAKER: _("{move} spends stronger cards and leaves you weaker ones."),
        FlawKind.EASIER_TO_BEAT: _("{move} leaves the others more ways to answer."),
        FlawKind.MAY_BE_CUT: _("{move} invites a cut, with {cards} still out."),
        FlawKind.KEEPS_LONE: _("{move} leaves you {cards} with no other of its rank."),
    }[flaw.kind]
    name = play_name if isinstance(flaw.cards, Run) else cards_name
    cards = name(flaw.cards, view.rules) if flaw.cards else ""
    count = card_count(view.table.sizes[flaw.seat])
    return text.format(move=move, cards=cards, name=names.seat(flaw.seat), count=count)
