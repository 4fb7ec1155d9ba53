"""IndexedDB, as the storage's `Database`. Rows cross as lines of text, which costs least."""

import json
from collections.abc import Mapping, Sequence

from pyodide.ffi import JsException
from pyscript import window

from game.ports import Row, StorageError
from game.tasks import pause
from game.ui.dom import Js

_ROWS_A_TEXT = 250


class IndexedDatabase:
    """Passes each call to the page's script, and turns its failures into StorageError."""

    async def rows(self, ids: Sequence[str]) -> list[Row]:
        return _read(await _call("rows", json.dumps(ids))) if ids else []

    async def rows_after(self, time: int, id_: str, count: int) -> list[Row]:
        return _read(await _call("rowsAfter", float(time), id_, count))

    async def latest_rows(self, count: int, category: str = "") -> list[Row]:
        return _read(await _call("latestRows", count, category))

    async def text(self, key: str) -> str | None:
        text = await _call("text", key)
        return text if text is None else str(text)

    async def keys(self) -> list[str]:
        return [*await _call("keys")]

    async def write(
        self,
        rows: Sequence[Row],
        texts: Mapping[str, str | None],
        guard: tuple[str, str | None] | None = None,
    ) -> bool:
        batches = window.Array.new()
        for at in range(0, len(rows), _ROWS_A_TEXT):
            batches.push(
                "\n".join(["\t".join(map(str, row)) for row in rows[at : at + _ROWS_A_TEXT]])
            )
            await pause()
        return bool(await _call("write", batches, json.dumps(texts), json.dumps(guard)))


def _read(lines: str) -> list[Row]:
    fields = (line.split("\t", 4) for line in lines.split("\n") if line)
    return [Row(id_, int(time), kind, int(place), text) for id_, time, kind, place, text in fields]


async def _call(name: str, *arguments: object) -> Js:
    try:
        return await getattr(window.presidente.database, name)(*arguments)
    except JsException as error:
        raise StorageError from error
