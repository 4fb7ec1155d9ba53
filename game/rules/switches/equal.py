"""`equal`: laying the same rank and number as the last play, and what it does to the next seat."""

from typing import TYPE_CHECKING

from game.rules.cards import Card, Cards, as_move
from game.rules.effect import Effect
from game.rules.errors import Objection
from game.rules.events import Event, Events, MustEqual, Skipped
from game.rules.moves import Move
from game.rules.switch import Choice, Switch, Timing
from game.rules.trick import Trick
from game.rules.words import N_, EventWords, Illustration, PageSpot, RulesPage, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View

_BOUND = N_("{play} or nothing: equal or pass.")


def _equals(play: Move, other: Move) -> bool:
    return play.shows == other.shows


def _has_victim(trick: Trick) -> bool:
    """Tell whether the last play equalled the one before, with a seat left to answer it."""
    return (
        len(trick.plays) > 1 and bool(trick.waiting) and _equals(trick.top, trick.plays[-2].cards)
    )


class _Allowed(Effect):
    def allows(self, order: str, trick: Trick, play: Move) -> bool:
        return _equals(play, trick.plays[-1].cards)

    def task(self, view: "View", weakest: Move) -> Text | None:
        if not _equals(weakest, view.table.trick.top):
            return None
        if weakest.rank == view.table.order[-2] and not view.rules.jokers:
            return N_("Nothing beats {play}: equal or pass.")
        if view.table.reversed:
            return N_("Equal {play} or go lower.")
        return N_("Equal or beat {play}, or pass.")

    def refusal(self, view: "View", card: Card, objection: Objection) -> Text | None:
        top = view.table.trick.top
        too_few = top and card.rank == top.rank
        return N_("You would need {needed} to answer {play}.") if too_few else None


class _Skips(_Allowed):
    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        if not _has_victim(trick) or trick.waiting[0] == trick.owner:
            return trick, ()
        skipped = Skipped(trick.waiting[0], by=trick.plays[-1].seat)
        return trick._replace(waiting=trick.waiting[1:], skipped=skipped.seat), (skipped,)


class _OrNothing(_Allowed):
    def objects(self, order: str, trick: Trick, play: Move) -> Objection | None:
        return Objection.MUST_EQUAL if trick.bound and not _equals(play, trick.top) else None

    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        if not _has_victim(trick):
            return trick, ()
        return trick._replace(bound=True), (MustEqual(trick.waiting[0], trick.top),)

    def task(self, view: "View", weakest: Move) -> Text | None:
        return _BOUND if view.table.trick.bound else super().task(view, weakest)

    def no_answer(self, view: "View", objection: Objection) -> Text | None:
        bound = objection is Objection.MUST_EQUAL
        return N_("{play} or nothing, and you cannot equal") if bound else None

    def refusal(self, view: "View", card: Card, objection: Objection) -> Text | None:
        bound = objection is Objection.MUST_EQUAL
        return _BOUND if bound else super().refusal(view, card, objection)


def _page(rules: "Rules") -> RulesPage:
    if rules.equal == "off":
        return {}
    details = {
        "skips": [N_("The lost turn counts as a pass, even if you went out by equalling.")],
        "or_nothing": [
            N_("No other card will do. That player’s pass frees the players after them.")
        ],
    }.get(rules.equal, [])
    example = Illustration("7c, 7h", N_("The second seven equals the first."))
    return {PageSpot.OWN_SECTION: [SWITCH.choices[rules.equal].meaning, *details, example]}


def _tells(event: Event, _view: "View") -> EventWords | None:
    match event:
        case Skipped(seat):
            return EventWords(
                N_("The same rank again: {name} is skipped."),
                seat=seat,
                to_you=N_("The same rank again: you are skipped."),
                stamp=N_("Skipped!"),
                foretold=N_("It skips {name}."),
            )
        case MustEqual(seat, play):
            return EventWords(
                N_("{play} or nothing: {name} may only equal or pass.").format(play=play),
                seat=seat,
                to_you=N_("{play} or nothing: you may only equal or pass.").format(play=play),
                stamp=N_("{play} or nothing!").format(play=play),
                foretold=N_("{name} must then equal or pass."),
            )
        case _:
            return None


def freed(seat: int, cards: Cards) -> EventWords:
    """Tell that `seat` passed rather than equal `cards`."""
    play = as_move(cards)
    return EventWords(
        N_("{play} or nothing: {name} passes, which frees the others.").format(play=play),
        seat=seat,
        to_you=N_("{play} or nothing: you pass, which frees the others.").format(play=play),
    )


SWITCH: Switch[str] = Switch(
    "equal",
    N_("Equalling"),
    Timing.IN_PLAY,
    {
        "off": Choice(
            N_("Not allowed"), N_("You must beat the last play; the same rank will not do.")
        ),
        "allowed": Choice(
            N_("Allowed"),
            N_("You may also lay the same rank and number as the last play."),
            _Allowed(),
            tag=N_("Equalling"),
        ),
        "skips": Choice(
            N_("Skips"),
            N_("You may equal the last play, and the next player then loses their turn."),
            _Skips(),
            tag=N_("Equalling skips"),
        ),
        "or_nothing": Choice(
            N_("Or nothing"),
            N_("You may equal the last play; the next player may then only equal again or pass."),
            _OrNothing(),
            tag=N_("Equal or nothing"),
        ),
    },
    page=_page,
    tells=_tells,
    optional=True,
)
