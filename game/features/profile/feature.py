"""What the profile gives the shell."""

from typing import TYPE_CHECKING

from game import data
from game.bots.expert import weights
from game.data import MODULES
from game.features.profile.explained import EXPLAINED
from game.features.profile.intents import ProfileCommand
from game.i18n.language import _
from game.match.players import is_shared
from game.storage.profile import Profile
from game.table.scene import Phase, Scene
from game.ui.feature import Feature, Overview, Pages

if TYPE_CHECKING:
    from game.ui.dom import Node
    from game.ui.shell import Shell


class ProfileFeature(Feature):
    """Adds the profile's pages, and the rating's line on a result."""

    documents, intents, files = (EXPLAINED,), ProfileCommand, (MODULES, weights.FILE)

    def overview(self, profile: Profile) -> Overview:
        detail = _("Rating and record")
        return Overview(ProfileCommand.OPEN, "see-profile", "chart", _("Profile"), detail)

    def pages(self, shell: "Shell") -> Pages:
        from game.features.profile.actions import ProfilePages

        return ProfilePages(shell)

    def result_note(self, shell: "Shell", scene: Scene) -> "Node | None":
        """Give a line for a result that may be rated, which is filled in when that is known."""
        from game.ui.dom import h

        was_helped = scene.assisted and scene.phase is Phase.HAND_OVER
        if was_helped or not scene.match.kind.saved_as or is_shared(scene.match.players):
            return None
        line = h("p.rating-move", id="rating-move", role="status")

        def fill() -> None:
            from game.features.profile.pages.rating_line import show_rating_change

            show_rating_change(shell, line, scene)

        data.source.prefetch(self.files, fill)
        return line


FEATURE = ProfileFeature()
