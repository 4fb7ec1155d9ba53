"""The career's entry in the menu, its kind of match and its stored stars."""

from typing import TYPE_CHECKING

from game.features.career.intents import CareerCommand, CareerIntent
from game.features.career.matches import CAREER
from game.features.career.stages import STAGES, Unlocked, total, unlocked
from game.features.career.stars import STARS, Stars
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.match.info import MatchKind
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.feature import Feature, MenuEntry, Overview, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell
    from game.ui.table.match_view import MatchView


class CareerFeature(Feature):
    """Adds the career to the game."""

    kinds, documents, intents = (CAREER,), (STARS,), CareerIntent

    def __init__(self) -> None:
        self._latest: tuple[str, Stars, Stars] = "", {}, {}
        """The match that last won stars in this visit, and the stars before it and since."""

    def keep_result(self, profile: Profile, state: MatchState, is_new: bool) -> None:
        """Store the stars won so far, so that leaving the stage cannot lose them."""
        if (stage := STAGES.get(state.stage)) and (won := stage.stars(state.score_sheet)):
            before = self._latest[1] if self._latest[0] == state.id else profile.get(STARS)
            profile.add(STARS, {stage.name: won})
            self._latest = state.id, before, profile.get(STARS)

    def unlocked_in(self, match: str) -> Unlocked:
        """Tell what the match with that id has unlocked so far."""
        latest, before, after = self._latest
        return unlocked(before, after) if match == latest else Unlocked()

    def menu_entries(self, profile: Profile) -> list[MenuEntry]:
        stars = str(total(profile.get(STARS)) or "")
        badge = _("In progress") if profile.unfinished(CAREER) else stars
        return [MenuEntry(CareerCommand.MAP, "open-career", "star", _("Career"), badge)]

    def match_name(self, profile: Profile, state: MatchState) -> list[str]:
        from game.features.career.words import stage_name

        return [_("Career"), stage_name(state.stage)] if state.stage in STAGES else []

    def past_match_name(self, profile: Profile, last: HandRecord) -> list[str]:
        return [_("Career")]

    def overview(self, profile: Profile) -> Overview:
        from game.features.career.words import star_tally

        detail = star_tally(profile.get(STARS))
        return Overview(CareerCommand.MAP, "see-career", "star", _("Career"), detail)

    def match_view(self, kind: MatchKind) -> "MatchView":
        from game.features.career.view import CareerView

        return CareerView(self.unlocked_in)

    def pages(self, shell: "Shell") -> Pages:
        from game.features.career.actions import CareerPages

        return CareerPages(shell)


FEATURE = CareerFeature()
