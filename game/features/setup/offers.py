"""What the menu has to offer today, from what is stored."""

from datetime import date
from typing import NamedTuple

from pyscript import window

from game.features.career.stages import total
from game.features.daily.results import streak
from game.match.kinds import LINKED
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.browser import is_home_screen_app


class Today(NamedTuple):
    streak: int
    dealt: bool
    solved: bool


class Offers(NamedTuple):
    """What the menu offers under its main buttons."""

    lesson: bool
    moving_in: bool
    """A Home Screen app on an iPhone starts with none of Safari's games."""
    linked: MatchState | None
    challenge: MatchState | None
    room: str | None
    """The key of a room to go back to, or empty; None where the site has no rooms."""
    today: Today
    stars: int


def offers_on(day: date, profile: Profile) -> Offers:
    daily = profile.daily
    return Offers(
        lesson=profile.is_newcomer,
        moving_in=profile.own.load() is None and is_home_screen_app(),
        linked=profile.unfinished(LINKED),
        challenge=profile.current_challenge(),
        room=profile.stored_room() if window.presidente.hasRooms else None,
        today=Today(streak(daily.results(), day), daily.is_done(day), day in profile.learnt.days),
        stars=total(profile.stars.load() or {}),
    )
