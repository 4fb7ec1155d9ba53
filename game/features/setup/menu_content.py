"""What the first screen has to offer today, from what is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.coach.intents import TakeLesson
from game.features.coach.learning import LEARNING
from game.features.setup.intents import StartMatch
from game.features.setup.starts import is_untouched
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.match_progress import progress
from game.match.info import LINKED, OWN
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.feature import Feature, MenuEntry
from game.ui.intents import OpenBackup


class MenuContent(NamedTuple):
    """All that the first screen shows."""

    settings: Settings
    saved: MatchState | None
    entries: list[MenuEntry]
    """The features' own ways to play."""
    extras: list[MenuEntry]
    """What is offered only now and then, as far as the first screen has room."""
    overflow: list[MenuEntry]
    """The rest of those, which are under More."""


def menu_content(
    profile: Profile, features: Sequence[Feature], is_app: bool = False
) -> MenuContent:
    """Read what to show. `is_app` is for an iPhone's Home Screen app, which starts empty."""
    saved = profile.match(OWN).load()
    extras = [entry for feature in features for entry in feature.menu_extras(profile)]
    if linked := profile.unfinished(LINKED):
        label, where = _("Match from a link"), progress(linked)
        extras.append(
            MenuEntry(StartMatch.CONTINUE_LINKED, "continue-linked", "next", label, where)
        )
    if saved is None and is_app:
        label = _("Played in Safari? Bring your games")
        extras.append(MenuEntry(OpenBackup.PAGE, "move-in", "history", label))
    has_played = saved is not None and not is_untouched(saved)
    if not (has_played or extras or profile.get(LEARNING).lesson):
        label = _("Learn to play in 3 minutes")
        extras.append(MenuEntry(TakeLesson("classic"), "lesson", "learn", label))
    # With Continue, one more makes ten controls.
    room = 1 if saved else 2
    entries = [entry for feature in features for entry in feature.menu_entries(profile)]
    return MenuContent(profile.settings, saved, entries, extras[:room], extras[room:])
