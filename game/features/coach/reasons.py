"""What the coach can claim of two moves. `contrast.py` chooses the claims, and none is stored."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import PASS, Cards
from game.rules.moves import Move


class ReasonKind(Enum):
    """The things that may be true of one move and not of another."""

    # True of the better move.
    GOES_OUT = auto()
    WAY_OUT = auto()
    BEST_PLACE = auto()
    GOOD_REVOLUTION = auto()
    KEEPS_LEAD = auto()
    ONE_PLAY_LEFT = auto()
    SHEDS_FORBIDDEN = auto()
    SKIPS = auto()
    BINDS = auto()
    LOCKS = auto()
    FLIPS = auto()
    SHEDS_WEAKEST = auto()
    SHEDS_WEAK = auto()
    SHEDS_LONE = auto()
    SHEDS_MORE = auto()
    HARD_TO_BEAT = auto()
    CHEAPEST = auto()
    GIVES_WEAKEST = auto()
    MAY_WIN_BACK = auto()

    # True of the worse move.
    FORBIDDEN_FINISH = auto()
    DEAD_END = auto()
    BAD_REVOLUTION = auto()
    LETS_OUT = auto()
    HELPS_LAST_CARD = auto()
    LEAVES_TRICK = auto()
    GIVES_LEAD = auto()
    RISKS_JOKER = auto()
    SPENDS_WILD = auto()
    SPENDS_MASTER = auto()
    SPENDS_SPADE = auto()
    SPENDS_EIGHT = auto()
    SPENDS_HIGH = auto()
    SPENDS_STRONGEST = auto()
    SPENDS_ALL = auto()
    BREAKS_RUN = auto()
    SPLITS = auto()
    INVITES_CUT = auto()
    KEEPS_WEAKER = auto()
    EASIER_TO_BEAT = auto()


PROMISES = (ReasonKind.GOES_OUT, ReasonKind.WAY_OUT, ReasonKind.BEST_PLACE)
"""The kinds that say that the seat takes the best place left."""
BLAMING = frozenset(
    {
        ReasonKind.FORBIDDEN_FINISH,
        ReasonKind.DEAD_END,
        ReasonKind.BAD_REVOLUTION,
        ReasonKind.HELPS_LAST_CARD,
        ReasonKind.LEAVES_TRICK,
        ReasonKind.GIVES_LEAD,
        ReasonKind.RISKS_JOKER,
        ReasonKind.SPENDS_ALL,
        ReasonKind.INVITES_CUT,
        ReasonKind.KEEPS_WEAKER,
        ReasonKind.EASIER_TO_BEAT,
    }
)
"""The kinds that can only be said against the worse move. The rest can also praise the better."""


class Reason(NamedTuple):
    """A claim that is true of just one of two moves, with whatever its sentence names."""

    kind: ReasonKind
    cards: Cards = ()
    instead: Cards = ()
    """The cards that are kept in place of `cards`."""
    seat: int = 0
    number: int = 0
    """A count of cards."""
    rule: str = ""
    """The rule by which the move ends the trick."""
    answers: tuple[Move, ...] = ()
    """Each kind of play that a rival might answer with."""
    line: tuple[Cards, ...] = ()
    """For a way out: the plays, should nobody answer."""
    better: Move = PASS
    worse: Move | None = None
    """None only for a promise that is set against no other move."""
