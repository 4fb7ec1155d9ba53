"""What the first screen has to offer today, from what is stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.features.challenge.intents import ChallengeCommand
from game.features.challenge.matches import current_challenge
from game.features.coach.intents import TakeLesson
from game.features.coach.learning import LEARNING
from game.features.daily.intents import DailyCommand
from game.features.daily.results import KINDS, DailyDeals, streak_words
from game.features.setup.intents import StartMatch
from game.features.setup.starts import is_untouched, progress
from game.formats.settings import Settings
from game.i18n.language import _, ngettext
from game.match.info import LINKED, OWN
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.feature import Feature, MenuEntry
from game.ui.intents import OpenBackup


class TodayStatus(NamedTuple):
    """How today's deal and puzzle stand."""

    streak: int
    dealt: bool
    solved: bool
    is_begun: bool
    """Whether the deal of any day has been left unfinished."""

    @property
    def entry(self) -> MenuEntry:
        is_done = self.dealt and self.solved and not self.is_begun
        run = ngettext("{n} day", "{n} days", self.streak).format(n=self.streak) * bool(self.streak)
        return MenuEntry(
            DailyCommand.OPEN,
            "open-daily",
            "check" if is_done else "calendar",
            _("Today"),
            _("In progress") if self.is_begun else run,
        )

    @property
    def words(self) -> str:
        run = streak_words(self.streak)
        deal = _("Today’s deal is done") if self.dealt else _("Today’s deal is waiting")
        puzzle = _("Today’s puzzle is solved") if self.solved else _("Today’s puzzle is waiting")
        return " · ".join((deal, puzzle, *[run] * bool(self.streak)))


class MenuContent(NamedTuple):
    """All that the first screen shows."""

    settings: Settings
    saved: MatchState | None
    today: TodayStatus
    entries: list[MenuEntry]
    """The features' own ways to play."""
    extras: list[MenuEntry]
    """What is offered only now and then, as far as the first screen has room."""
    overflow: list[MenuEntry]
    """The rest of those, which are under More."""


def menu_content(
    profile: Profile, features: Iterable[Feature], is_app: bool = False
) -> MenuContent:
    """Read the offers. `is_app` is for an iPhone's Home Screen app, which starts empty."""
    day, daily, saved = profile.world.today(), DailyDeals(profile), profile.match(OWN).load()
    extras = [*_unfinished(profile)]
    if saved is None and is_app:
        label = _("Played in Safari? Bring your games")
        extras.append(MenuEntry(OpenBackup.PAGE, "move-in", "history", label))
    has_played = saved is not None and not is_untouched(saved)
    if not (has_played or extras or profile.get(LEARNING).lesson):
        label = _("Learn to play in 3 minutes")
        extras.append(MenuEntry(TakeLesson("classic"), "lesson", "learn", label))
    # With Continue, one more makes ten controls.
    room = 1 if saved else 2
    is_begun = any(map(daily.unfinished, KINDS))
    return MenuContent(
        profile.settings,
        saved,
        TodayStatus(
            daily.streak(), daily.is_done(day), day in profile.get(LEARNING).days, is_begun
        ),
        [entry for feature in features for entry in _entries(profile, feature)],
        extras[:room],
        extras[room:],
    )


def _entries(profile: Profile, feature: Feature) -> Iterator[MenuEntry]:
    """Give a feature's entries, marked if one of its matches has been left unfinished."""
    for entry in feature.menu_entries(profile):
        is_begun = any(profile.unfinished(kind) for kind in feature.kinds if kind.saved_as)
        yield entry._replace(badge=_("In progress")) if is_begun else entry


def _unfinished(profile: Profile) -> Iterator[MenuEntry]:
    if state := current_challenge(profile):
        where = _("Finished") if state.is_over else progress(state)
        yield MenuEntry(
            ChallengeCommand.CONTINUE, "continue-challenge", "next", _("Challenge"), where
        )
    if state := profile.unfinished(LINKED):
        label = _("Match from a link")
        yield MenuEntry(
            StartMatch.CONTINUE_LINKED, "continue-linked", "next", label, progress(state)
        )
