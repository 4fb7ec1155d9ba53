"""What the career's buttons do."""

from game.features.career import pages
from game.features.career.intents import (
    CareerCommand,
    CareerIntent,
    OpenStage,
    PlayStage,
    WearOutfit,
)
from game.features.career.matches import CAREER, begin_stage
from game.features.career.stages import PRICES, STAGES, is_open, total
from game.features.career.stars import STARS
from game.storage.recorder import StoredMatch
from game.ui.dialog import Page
from game.ui.dom import by_id
from game.ui.feature import Pages
from game.ui.overviews import overviews


class CareerPages(Pages):
    """Opens the career's pages, begins its stages and changes the outfit."""

    def act(self, intent: CareerIntent) -> None:
        profile = self.profile
        match intent:
            case CareerCommand.MAP:
                self.dialog.open(self._map)
                here = by_id("dialog").element.querySelector(".stage[aria-current], .crowned")
                here.scrollIntoView(block="center")
            case CareerCommand.OUTFITS:
                self.dialog.open(lambda: pages.outfits_page(profile.get(STARS), profile.settings))
            case CareerCommand.CONTINUE:
                self.screens.sit(StoredMatch(profile, CAREER))
            case OpenStage(name):
                self.dialog.open(lambda: self._stage(name))
            case PlayStage(name):
                if is_open(STAGES[name], profile.get(STARS)):
                    begin_stage(profile, STAGES[name])
                    self.screens.sit(StoredMatch(profile, CAREER))
            case WearOutfit(outfit):
                if PRICES.get(outfit, 0) <= total(profile.get(STARS)):
                    profile.change(outfit=outfit)
                    self.screens.redraw()

    def _map(self) -> Page:
        profile = self.profile
        begun, elsewhere = profile.unfinished(CAREER), overviews(self.shell, but=CareerCommand.MAP)
        return pages.career_page(profile.get(STARS), profile.settings, begun, elsewhere)

    def _stage(self, name: str) -> Page:
        profile = self.profile
        begun, forfeits = profile.unfinished(CAREER), profile.would_forfeit(CAREER)
        return pages.stage_page(STAGES[name], profile.get(STARS), profile.settings, begun, forfeits)
