"""`own_turn`: the owner of the last play may answer it, after everyone else."""

from typing import TYPE_CHECKING

from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.events import Events, Invoked
from game.rules.moves import Move
from game.rules.switch import Switch, Timing, invoked, off_or_on, section
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


_TITLE = N_("Beat your own play")
_MEANING = N_("When everyone has passed, you may answer your own play, or pass to take the trick.")


def _is_own(view: "View") -> bool:
    return view.table.trick.owner == view.seat and not view.table.trick.bound


class _OwnTurn(Effect):
    def answers_itself(self) -> bool:
        return True

    def task(self, view: "View", weakest: Move) -> Text | None:
        text = N_("Nobody answered. Top your own play, or pass to take the trick.")
        return text if _is_own(view) else None

    def no_answer(self, view: "View", objection: Objection) -> Text | None:
        return N_("The trick is yours, and you cannot add to it") if _is_own(view) else None

    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        seats = [move.seat for move in trick.plays[-2:]]
        return trick, (Invoked(seats[0], "own_turn"),) if seats[:1] == seats[1:] else ()


def _details(rules: "Rules") -> Details:
    if rules.equal == "skips":
        yield N_("Equalling never skips this turn.")
    yield Illustration("7c, Qh", N_("Nobody answered the seven, so its owner plays on it."))


_AGAIN = EventWords(N_("{name} tops their own play."), to_you=N_("You top your own play."))
SWITCH = Switch(
    "own_turn",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _OwnTurn()),
    page=section("own_turn", _details),
    tells=invoked("own_turn", _AGAIN),
)
