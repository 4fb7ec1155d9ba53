"""What the player asks for, as typed values, and the intents that belong to no one feature.

A control holds an intent. Whoever handles some declares a function of their union, and mypy then
finds any that it leaves out. Each feature has an `intents.py` of its own.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeAlias, dataclass_transform

from game.storage.notices import NoticeKind


class Intent:
    """Something that the player asks for."""

    @property
    def repeats(self) -> bool:
        """Whether doing it twice at once is meant, and not a double tap."""
        return False


class Command(Intent, Enum):
    """Intents that carry no data."""


@dataclass_transform(frozen_default=True)
class DataIntent(Intent):
    """An intent with fields, declared as in a dataclass. Real ones would slow the start."""

    def __init_subclass__(cls) -> None:
        setattr(cls, "__match_args__", tuple(cls.__annotations__))  # noqa: B010

    def __init__(self, *values: object) -> None:
        vars(self).update(zip(type(self).__annotations__, values, strict=True))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{(*vars(self).values(),)}"


class RepeatableIntent(DataIntent):
    """An intent with fields that a player means to repeat quickly, such as a step."""

    @property
    def repeats(self) -> bool:
        return True


Handler: TypeAlias = Callable[[Any], None]
"""A function whose parameter `intent` is annotated with the intents that it handles."""


def handles(handler: Handler, intent: Intent) -> bool:
    return isinstance(intent, handler.__annotations__["intent"])


class Navigate(Command):
    MENU = auto()
    BACK = auto()
    """Close the dialog's top page."""
    CLOSE = auto()
    RULES = auto()
    KEYS = auto()
    SETTINGS = auto()
    LAST_TRICK = auto()
    TAKE_OVER = auto()
    """Pick up a match that has moved on in another tab."""


class Dismiss(DataIntent):
    notice: NoticeKind


class DownloadUnreadable(DataIntent):
    notice: NoticeKind


class CopyText(DataIntent):
    """Copy what is in the box with that id."""

    box: str


class SendText(DataIntent):
    box: str


class Confirm(Command):
    """The answer to a question that has only one besides Cancel."""

    YES = auto()


ShellIntent: TypeAlias = Navigate | Dismiss | DownloadUnreadable | CopyText | SendText


# The shell's pages offer these, and a feature handles them.


class ChangeSetting(DataIntent):
    field: str
    value: str | bool


class TypeSetting(DataIntent):
    """A letter was typed in the box of a setting."""

    field: str
    text: str


class SettingControl(DataIntent):
    """A control that is yet to be given its value."""

    field: str

    def __call__(self, value: str | bool) -> ChangeSetting:
        return ChangeSetting(self.field, value)


class SettingBox(DataIntent):
    """A text box that is yet to be given its text."""

    field: str

    def __call__(self, text: str) -> TypeSetting:
        return TypeSetting(self.field, text)


class ToggleSetting(Command):
    """Turn a setting on or off."""

    SOUND = "sound"
    SORT = "by_suit"

    @property
    def repeats(self) -> bool:
        return True


class Rematch(Command):
    PLAY = auto()


class LookBack(Command):
    """Open a page on the hand that has just ended."""

    REPLAY = auto()
    REVIEW = auto()
    SHARE = auto()


class AskCoach(Command):
    WHY_NOT = auto()
    """Set any move of the position at the table against the one advised."""


class OpenFairness(Command):
    PAGE = auto()


class OpenAbout(Command):
    PAGE = auto()


class OpenBackup(Command):
    PAGE = auto()
