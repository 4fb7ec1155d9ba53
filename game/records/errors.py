"""Why stored or pasted data was refused. `game.i18n.problems` words each cause."""

from enum import Enum, auto


class Cause(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNKNOWN_RULE = auto()
    UNKNOWN_VALUE = auto()
    TOO_LONG = auto()


class FormatError(ValueError):
    """`details` are the words that the message needs, such as a rule's name."""

    def __init__(self, cause: Cause, **details: object) -> None:
        self.cause = cause
        self.details = {key: f"{value!s:.60}" for key, value in details.items()}
        super().__init__(f"{cause.name} {self.details}")
