"""What the menu has to offer today, from what is stored."""

from datetime import date
from typing import NamedTuple

from game.features.challenge.matches import current_challenge
from game.features.coach.learning import LEARNING
from game.features.daily.results import Daily, streak
from game.match.info import LINKED, OWN
from game.match.state import MatchState
from game.ui.browser import is_home_screen_app
from game.ui.feature import MenuEntry
from game.ui.shell import Shell


class Today(NamedTuple):
    """How today's deal and puzzle stand."""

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
    entries: list[MenuEntry]
    """What the other features put in the menu."""
    today: Today


def offers_on(day: date, shell: Shell) -> Offers:
    profile = shell.profile
    daily, learnt, is_new = Daily(profile), profile.get(LEARNING), profile.match(OWN).load() is None
    return Offers(
        lesson=is_new and not learnt.lesson,
        moving_in=is_new and is_home_screen_app(),
        linked=profile.unfinished(LINKED),
        challenge=current_challenge(profile),
        entries=[entry for feature in shell.features for entry in feature.menu_entries(shell)],
        today=Today(streak(daily.results(), day), daily.is_done(day), day in learnt.days),
    )
