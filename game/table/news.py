"""What the note under the pile tells. It follows from the scene, however that was reached."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.cards import Cards
from game.rules.effect import Effect
from game.rules.events import Event, Gave, MustEqual, Passed, Played, TrickEnded
from game.rules.exchange import gifts_due
from game.rules.reasons import FirstLead, latest_trick
from game.rules.switches.exchange_limit import forgets_titles
from game.rules.table import seats_after
from game.rules.view import View
from game.table.scene import Scene


@dataclass(frozen=True, slots=True)
class DeclinedToEqual:
    """`seat` passed rather than equal `cards`, so the seats after it may beat them."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class TitlesForgotten:
    """The exchange limit has left this hand without titles."""


@dataclass(frozen=True, slots=True)
class Reseated:
    """The players have changed seats for this hand."""


NewsItem: TypeAlias = Event | FirstLead | DeclinedToEqual | TitlesForgotten | Reseated
News: TypeAlias = tuple[NewsItem, ...]


def news(scene: Scene) -> News:
    """Give the latest news that still matters. How the hand opened does, until the player moves."""
    view = scene.view
    if scene.phase.is_result:
        return ()
    if not view.table.moves:
        moved = (Reseated(),) if former_circle(scene) and not view.gave else ()
        return (*moved, *_gifts(view)[-1:], *opening(scene))
    latest = _latest(view)
    is_new = view.table.last_trick is None and all(m.seat != view.seat for m in view.table.moves)
    return (*opening(scene), *latest) if is_new and isinstance(latest[0], Played) else latest


def opening(scene: Scene) -> News:
    """Tell why this hand has no exchange, and, once the exchange is over, who opens it and why."""
    view, played = scene.view, scene.sheet.played
    forgotten = played and not view.titles and forgets_titles(view.rules, played)
    lead = (scene.opened,) if scene.opened and not view.gift else ()
    return (TitlesForgotten(), *lead) if forgotten else lead


def former_circle(scene: Scene) -> tuple[int, ...]:
    """Give the last hand's order of play, if this one has another and no card is laid yet."""
    table, results = scene.view.table, scene.sheet.results
    hooks = table.rules.hooks[Effect.seats]
    if table.moves or not results or not hooks:
        return ()
    earlier = (seats(finished) for seats in hooks for finished in results[-2:-1])
    before = next(filter(None, earlier), tuple(range(len(table.circle))))
    return before if seats_after(before, 0) != seats_after(table.circle, 0) else ()


def _gifts(view: View) -> News:
    return tuple(
        Gave(gift.seat, gift.to, gift.count)
        for gift in gifts_due(view.rules, view.titles)
        if (gift.seat == view.seat and view.gave) or (gift.to == view.seat and view.got)
    )


def _latest(view: View) -> News:
    latest: News = ()
    for move, *effects in latest_trick(view.table):
        if effects:
            latest = tuple(effects[-2:] if isinstance(effects[-1], TrickEnded) else effects)
        elif isinstance(move, Passed) and isinstance(bound := latest[-1], MustEqual):
            latest = (DeclinedToEqual(move.seat, bound.cards),)
        elif not isinstance(move, Passed) or move.locked:
            latest = (move,)
    return latest
