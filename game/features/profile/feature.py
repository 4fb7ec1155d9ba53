"""What the rating, the record and the statistics give the shell."""

from typing import TYPE_CHECKING

from game.bots.expert import weights
from game.data import MODULES
from game.features.profile.intents import ProfileCommand
from game.ui.feature import Feature, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell


class ProfileFeature(Feature):
    """Adds the pages of the rating, the record and the statistics."""

    intents, files = ProfileCommand, (MODULES, weights.PLAIN, weights.POWERS)

    def pages(self, shell: "Shell") -> Pages:
        from game.features.profile.actions import ProfilePages

        return ProfilePages(shell)


FEATURE = ProfileFeature()
