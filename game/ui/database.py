"""IndexedDB, for work that is done in slices."""

from collections.abc import Mapping

from pyscript import window

from game.ports import StorageError, Work
from game.ui.browser import when_settled
from game.ui.dom import Js


class IndexedDatabase:
    def reading(self, key: str) -> Work[str | None]:
        text = yield from _awaiting(window.presidente.database.read(key))
        return text if text is None else str(text)

    def writing(self, texts: Mapping[str, str], guard: str, expected: str | None) -> Work[bool]:
        pairs = window.Array.new()
        for pair in texts.items():
            pairs.push(window.Array.of(*pair))
            yield None
        return bool(
            (yield from _awaiting(window.presidente.database.write(pairs, guard, expected)))
        )


def _awaiting(promise: Js) -> Work[Js]:
    answers: list[tuple[bool, Js]] = []
    when_settled(promise, lambda kept, value: answers.append((kept, value)))
    while not answers:
        yield True
    [(kept, value)] = answers
    if not kept:
        raise StorageError
    return value
