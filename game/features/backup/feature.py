"""What backups give the shell."""

from typing import TYPE_CHECKING

from game.features.backup.intents import BackupIntent
from game.ui.feature import Feature, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell


class BackupFeature(Feature):
    """Adds the backup page and its link."""

    intents, links = BackupIntent, ("backup",)

    def pages(self, shell: "Shell") -> Pages:
        from game.features.backup.actions import BackupPages

        return BackupPages(shell)


FEATURE = BackupFeature()
