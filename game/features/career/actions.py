"""What the career's buttons do."""

from collections.abc import Callable

from game.features.career import pages
from game.features.career.matches import begin_stage
from game.features.career.stage import Stage
from game.features.career.stages import PRICES, STAGES, is_open, total
from game.features.career.stars import Stars
from game.match.kinds import CAREER
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.ui.dialog import Page
from game.ui.screens import Screens


class Career:
    def __init__(self, profile: Profile, screens: Screens) -> None:
        self._profile, self._screens, self._sheet = profile, screens, screens.sheet
        self.actions: dict[str, Callable[[str], None]] = {
            "career": lambda _value: self._sheet.open(self._map),
            "stage": lambda name: self._open_stage(STAGES[name]),
            "play-stage": lambda name: self._play(STAGES[name]),
            "continue-stage": lambda _value: screens.sit(StoredMatch(profile, CAREER)),
        }

    @property
    def _stars(self) -> Stars:
        return self._profile.stars.load() or {}

    def _map(self) -> Page:
        page = pages.career_page(
            self._stars, self._profile.settings, self._profile.unfinished(CAREER)
        )
        return page._replace(actions={"wear": self._wear})

    def _wear(self, outfit: str) -> None:
        if PRICES.get(outfit, 0) <= total(self._stars):
            self._profile.change(outfit=outfit)
            self._screens.redraw()

    def _open_stage(self, stage: Stage) -> None:
        profile = self._profile

        def draw() -> Page:
            begun, forfeits = profile.unfinished(CAREER), bool(profile.forfeit(CAREER))
            return pages.stage_page(stage, self._stars, profile.settings, begun, forfeits)

        self._sheet.open(draw)

    def _play(self, stage: Stage) -> None:
        if is_open(stage, self._stars):
            begin_stage(self._profile, stage)
            self._screens.sit(StoredMatch(self._profile, CAREER))
