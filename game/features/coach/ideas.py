"""The idea behind a puzzle's winning move, which the first hint gives without naming a card."""

from enum import Enum, auto

from game.features.coach.facts import MoveFacts, split_by
from game.rules.cards import JOKER, Cards, as_move
from game.rules.moves import Cut, Run
from game.rules.view import View


class Idea(Enum):
    """What a winning move does."""

    GO_OUT = auto()
    CUT = auto()
    NO_ANSWER = auto()
    WAIT = auto()
    END_TRICK = auto()
    REVERSE = auto()
    LOCK = auto()
    OUTNUMBER = auto()
    RUN = auto()
    WILD = auto()
    JOKER = auto()
    SPLIT = auto()
    KEEP_LEAD = auto()
    GET_BACK_IN = auto()


def idea_of(view: View, cards: Cards) -> Idea:
    """Give the most telling thing that is true of a winning move."""
    if not (move := as_move(cards)):
        return Idea.WAIT if view.has_choice else Idea.NO_ANSWER
    facts = MoveFacts(view, move)
    rules = {*facts.invoked}
    holds = {
        Idea.GO_OUT: len(move) == len(view.hand),
        Idea.CUT: isinstance(move, Cut),
        Idea.END_TRICK: bool(rules & {"eight_closes", "master_card", "spade_three"}),
        Idea.REVERSE: "jack_reverses" in rules,
        Idea.LOCK: "suit_lock" in rules,
        Idea.OUTNUMBER: 0 < len(view.table.trick.top) < len(move),
        Idea.RUN: isinstance(move, Run),
        Idea.WILD: bool(move.stand_ins),
        Idea.JOKER: move.rank == JOKER,
        Idea.SPLIT: bool(split_by(view, move)),
        Idea.KEEP_LEAD: facts.keeps_lead,
    }
    return next((idea for idea, is_true in holds.items() if is_true), Idea.GET_BACK_IN)
