"""What the backup page's controls ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent, OpenBackup


class BackupCommand(Command):
    """A button of the backup page."""

    EXPORT = auto()


class ChooseBackupFile(DataIntent):
    """Read the file that the player has picked."""

    path: str


class TakeFromBackup(DataIntent):
    """Choose the backup's side, or this device's, for the settings or for a slot."""

    part: str
    is_taken: bool


class PartChoice(DataIntent):
    """Makes the `TakeFromBackup` of one part's control from the control's value."""

    part: str

    def __call__(self, value: str | bool) -> TakeFromBackup:
        return TakeFromBackup(self.part, bool(value))


BackupIntent: TypeAlias = OpenBackup | BackupCommand | ChooseBackupFile
