"""`suit_lock`: a play in the suits of the one before binds the rest of the trick to them."""

from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Card
from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.events import Events, Invoked
from game.rules.moves import Move, Run
from game.rules.shapes import SUITED_CARDS, Shapes
from game.rules.switch import Switch, Timing, invoked, off_or_on, section
from game.rules.trick import Trick
from game.rules.words import N_, Details, EventWords, Illustration, Suits, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


_TITLE = N_("Suit lock")
_MEANING = N_(
    "When a play has the same suits as the one before, the rest of the trick must keep to them."
)


def _suits(play: Move) -> str:
    """Give the suits of the cards that do not fill just any."""
    if isinstance(play, Run):
        return play.suit * len(play)
    return "".join([card.suit for card in play if card.rank == play.rank != JOKER])


def _about_lock(view: "View", text: Text) -> Text:
    return text.format(suits=Suits(view.table.trick.suits))


class _SuitLock(Effect):
    def shapes(self, shapes: Shapes) -> Shapes:
        return shapes._replace(apart=SUITED_CARDS, suits_count=True)

    def restricts(self, trick: Trick, play: Move) -> Objection | None:
        shown = _suits(play) if trick.suits else ""
        keeps = all(shown.count(suit) <= trick.suits.count(suit) for suit in shown)
        return None if keeps else Objection.WRONG_SUIT

    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        top, beaten = trick.top, trick.beaten
        if len(top) != len(beaten):
            return trick._replace(suits=""), ()
        if trick.suits or len(suits := _suits(top)) < len(top) or suits != _suits(beaten):
            return trick, ()
        bites = (Invoked(trick.plays[-1].seat, "suit_lock"),) if trick.waiting else ()
        return trick._replace(suits=suits), bites

    def task(self, view: "View", weakest: Move) -> Text | None:
        if not view.table.trick.suits or view.table.trick.bound:
            return None
        if view.table.reversed:
            return _about_lock(view, N_("Go lower than {play} in {suits}, or pass."))
        return _about_lock(view, N_("Beat {play} in {suits}, or pass."))

    def no_answer(self, view: "View", objection: Objection) -> Text | None:
        text = N_("You have no answer to {play} in {suits}")
        return _about_lock(view, text) if objection is Objection.WRONG_SUIT else None

    def refusal(self, view: "View", card: Card, objection: Objection) -> Text | None:
        text = N_("This trick is locked to {suits}.")
        return _about_lock(view, text) if objection is Objection.WRONG_SUIT else None


def _details(rules: "Rules") -> Details:
    if rules.shapes.wild:
        yield N_("A wild card fills any suit, but a group with one starts no lock.†")
    elif rules.jokers:
        yield N_("A joker fills any suit, but starts no lock.†")
    if rules.shapes.wild and rules.shapes.runs and rules.jokers:
        yield N_("A run with a joker can start one.†")
    if rules.hooks[Effect.trumps] or (rules.jokers and not rules.shapes.wild):
        yield N_("A play that wins by a special power, not by its rank, ignores the lock.")
    if rules.packs > 1:
        yield N_("Each suit counts as often as it is shown: two of one suit need two of that suit.")
    if rules.larger != "off":
        yield N_("A larger group ends the lock.")
    yield Illustration("7h, Qh, Kh", N_("After the second card, only that suit will do."))


_LOCKED = EventWords(
    N_("The same suits twice: the trick is locked to them."),
    stamp=N_("Locked!"),
    foretold=N_("It locks the suits."),
)
SWITCH = Switch(
    "suit_lock",
    _TITLE,
    Timing.IN_PLAY,
    off_or_on(_TITLE, _MEANING, _SuitLock()),
    page=section("suit_lock", _details),
    tells=invoked("suit_lock", _LOCKED),
    needs_suits=True,
)
