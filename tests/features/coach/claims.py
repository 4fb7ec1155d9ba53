"""For each kind of reason, a position in which it sets two moves of seat 0 apart."""

from typing import NamedTuple

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.contrast import reasons
from game.features.coach.exercise import read_held
from game.features.coach.reasons import PROMISES
from game.features.coach.reasons import ReasonKind as Kind
from game.rules.hand import Hand
from tests.features.coach.positions import suited

RIVALS = "369TQA 369TQK"
"""Two hands that nobody is close to emptying, for a seat 0 that holds none of their cards twice."""


class Example(NamedTuple):
    """A position, two moves in it, and what is said against the worse and for the better."""

    hand: Hand
    moves: str
    blame: str
    praise: str = ""

    def reasons(self, is_proved=False):
        view = self.hand.view(0)
        better, worse = (ValuedMove(read_held(move, view), 0, []) for move in self.moves.split())
        if is_proved:
            better, worse = better._replace(certain=True), worse._replace(certain=False)
        return list(reasons(view, better, worse))


def lead(own, rivals=RIVALS, **rules):
    return suited(f"{own} {rivals}", **rules)


def answer(own, top, rivals=RIVALS, **rules):
    """The last of the rivals has led `top`, as well as which it holds what `rivals` says."""
    return suited(f"{own} {rivals}{top}", top, len(rivals.split()), **rules)


def gift(own, **rules):
    """Seat 0 has been given the two best cards of the last seat, and returns any two."""
    return suited(f"{own} 369TQ 369TKA", "KA", 2, (0, 1, 2), **rules)


_SUITS = "3d6d9dTdQdAd 3s6s9sTsQs"
EXAMPLES = {
    Kind.GOES_OUT: Example(
        lead("55"), "55 5", "That misses the chance to go out at once.", "You go out!"
    ),
    Kind.WAY_OUT: Example(
        lead("52", "K A"),
        "2 5",
        "That gives up a sure way to be the next player out.",
        "That is a sure way to be the next player out.",
    ),
    Kind.BEST_PLACE: Example(
        lead("5KK", "2 6", no_top_finish=True),
        "KK 5",
        "That gives up a sure way to the best place left.",
        "That is a sure way to the best place left.",
    ),
    Kind.GOOD_REVOLUTION: Example(
        lead("457777J", revolution=True),
        "7777 J",
        "That misses a revolution that suits most of your cards.",
        "The revolution makes most of your cards stronger.",
    ),
    Kind.KEEPS_LEAD: Example(
        lead("458", eight_closes=True),
        "8 4",
        "That gives up a sure way to lead the next trick.",
        "An eight ends the trick, so you will lead next.",
    ),
    Kind.ONE_PLAY_LEFT: Example(
        lead("4JJ"),
        "4 J",
        "That misses the chance to be one play from going out.",
        "You are then one play from going out.",
    ),
    Kind.SHEDS_FORBIDDEN: Example(
        lead("452", no_top_finish=True),
        "2 4",
        "That leaves you holding a two, which you may not finish on.",
        "That rids you of a two, which you may not finish on.",
    ),
    Kind.SKIPS: Example(
        answer("47J", "7", equal="skips"),
        "7 J",
        "That misses the chance to skip Fox.",
        "It skips Fox.",
    ),
    Kind.BINDS: Example(
        answer("47J", "7", equal="or_nothing"),
        "7 J",
        "That misses the chance to make Fox equal or pass.",
        "Fox must then equal it or pass.",
    ),
    Kind.LOCKS: Example(
        answer("7h8cKh", "5h", _SUITS, suit_lock=True),
        "7h 8c",
        "That misses the chance to lock a suit that you can follow.",
        "It locks the suits, and you can still follow with a king.",
    ),
    Kind.FLIPS: Example(
        lead("4JK", jack_reverses=True),
        "J K",
        "That misses the chance to reverse the order for this trick.",
        "It reverses the order for this trick, and you still hold a four.",
    ),
    Kind.SHEDS_WEAKEST: Example(
        lead("47J"),
        "4 J",
        "That leaves you holding a four, your weakest rank.",
        "That rids you of your weakest rank.",
    ),
    Kind.SHEDS_WEAK: Example(
        answer("457K", "4"),
        "5 pass",
        "Passing leaves you holding a five, weaker than most unseen cards.",
        "That rids you of a five, weaker than most unseen cards.",
    ),
    Kind.SHEDS_LONE: Example(
        answer("44J", "8"),
        "J pass",
        "Passing leaves you a jack with no other of its rank.",
        "That rids you of a jack with no other of its rank.",
    ),
    Kind.SHEDS_MORE: Example(
        lead("4555J"),
        "555 4",
        "That misses the chance to get rid of 3 cards at once.",
        "That gets rid of 3 cards at once.",
    ),
    Kind.HARD_TO_BEAT: Example(
        answer("45Q", "8"),
        "Q pass",
        "Passing misses a try for the lead that only a king or an ace could answer.",
        "Only a king or an ace can answer that.",
    ),
    Kind.CHEAPEST: Example(
        answer("47J", "5"),
        "7 J",
        "That spends more than it takes to answer.",
        "It is your cheapest answer.",
    ),
    Kind.GIVES_WEAKEST: Example(
        gift("457J"),
        "45 4J",
        "That gives away more than you need to: you hold weaker cards.",
        "You hold nothing weaker.",
    ),
    Kind.MAY_WIN_BACK: Example(
        lead("4552"),
        "4 55",
        "That leaves you nothing stronger to win the trick back with.",
        "You still have a two to try to win the trick back.",
    ),
    Kind.FORBIDDEN_FINISH: Example(
        answer("2", "8", no_top_finish=True),
        "pass 2",
        "That is a forbidden finish, which puts you at the bottom.",
    ),
    Kind.DEAD_END: Example(
        lead("52", no_top_finish=True),
        "2 5",
        "That leaves you only a two, which you may not finish on.",
    ),
    Kind.BAD_REVOLUTION: Example(
        lead("7777JK2", revolution=True),
        "J 7777",
        "That starts a revolution that weakens most of your cards.",
    ),
    Kind.LETS_OUT: Example(
        lead("4557", "9 36TQ"),
        "55 4",
        "That may let Fox go out at once.",
        "That gives Fox no chance to go out at once.",
    ),
    Kind.HELPS_LAST_CARD: Example(
        lead("45Q", "9 36TJK"), "Q 4", "That makes it easier for Fox to play that last card."
    ),
    Kind.LEAVES_TRICK: Example(
        answer("45J", "8", "369TQA 9Q"),
        "J pass",
        "Passing leaves Owl, who has only 2 cards, winning the trick.",
    ),
    Kind.GIVES_LEAD: Example(
        suited(f"45J 8{RIVALS}", "8 pass", 1), "J pass", "Passing hands the lead to Fox."
    ),
    Kind.RISKS_JOKER: Example(
        lead("4c5c*r", _SUITS, spade_three=True),
        "4 *",
        "That is a risk: the three of spades is still out.",
    ),
    Kind.SPENDS_WILD: Example(
        answer("45**", "8"),
        "pass *",
        "That costs you a joker that you could keep for later.",
        "That keeps a pair of jokers for later.",
    ),
    Kind.SPENDS_MASTER: Example(
        lead("4c5c2d", master_card="2d"),
        "4 2",
        "That costs you the master card, which could win a later trick.",
        "That keeps the master card for later.",
    ),
    Kind.SPENDS_SPADE: Example(
        lead("3s4c5c", "69TQ* 69TQK", spade_three=True),
        "4 3",
        "That costs you the three of spades while a joker is still out.",
        "That keeps the three of spades while a joker is still out.",
    ),
    Kind.SPENDS_EIGHT: Example(
        lead("458", eight_closes=True),
        "4 8",
        "That costs you an eight, which could end a later trick.",
        "That keeps an eight to end a later trick.",
    ),
    Kind.SPENDS_HIGH: Example(
        answer("45K2", "8"),
        "pass K",
        "That spends a king that could win a later trick: only one unseen card is stronger.",
        "That keeps a king for later.",
    ),
    Kind.SPENDS_STRONGEST: Example(
        lead("45J"),
        "4 J",
        "That spends a jack, the best that you have to win a later trick.",
        "That keeps your strongest rank for later.",
    ),
    Kind.SPENDS_ALL: Example(
        lead("4522"),
        "2 22",
        "That spends at once cards that could serve in two tricks.",
    ),
    Kind.BREAKS_RUN: Example(
        lead("4h5h6h8c", runs="higher"),
        "8 5",
        "That breaks up a run from four to six (hearts).",
        "That way you keep a run from four to six (hearts).",
    ),
    Kind.SPLITS: Example(
        answer("477J", "5"),
        "J 7",
        "That splits a pair of sevens.",
        "That keeps a pair of sevens together.",
    ),
    Kind.INVITES_CUT: Example(
        lead("5577J", "779TQA 369TQK", cut_in=True),
        "55 77",
        "That invites a cut, with a pair of sevens still out.",
    ),
    Kind.KEEPS_WEAKER: Example(
        lead("47JK"), "7 J", "That leaves you weaker cards: a seven instead of a jack."
    ),
    Kind.EASIER_TO_BEAT: Example(
        lead("45Q"), "Q 4", "That leaves the others far more ways to answer."
    ),
}


def claim(kind):
    """Give the reason of this kind that the coach finds in its example."""
    return next(r for r in EXAMPLES[kind].reasons(kind in PROMISES) if r.kind is kind)
