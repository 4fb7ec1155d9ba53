"""The page's clock: timers, and coroutines that run between frames."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from time import monotonic
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from game import tasks
from game.ui.dom import guarded

_SLICE, _REST = 0.008, 0.004
"""Seconds. With no rest at all, Firefox drops most of its frames."""


class BrowserClock(tasks.Scheduler):
    """Runs timers and coroutines. One proxy serves every timer, so that none can leak."""

    def __init__(self) -> None:
        self._pending: dict[int, Callable[[], None]] = {}
        self._count = 0
        self._fire = create_proxy(guarded(lambda number: self._pending.pop(number)()))
        self._wanted: dict[asyncio.Task[object] | None, Callable[[], bool]] = {}
        self._slice_ends = 0.0
        tasks.scheduler = self

    def now(self) -> float:
        return float(window.performance.now()) / 1000

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        self._count = number = self._count + 1
        self._pending[number] = action
        timer = window.setTimeout(self._fire, seconds * 1000, number)

        def cancel() -> None:
            if self._pending.pop(number, None):
                window.clearTimeout(timer)

        return cancel

    def spawn(
        self, work: Coroutine[Any, Any, object], wanted: Callable[[], bool] = lambda: True
    ) -> None:
        task = asyncio.ensure_future(work)
        self._wanted[task] = wanted
        task.add_done_callback(self._ended)

    async def pause(self) -> None:
        if monotonic() > self._slice_ends:
            await asyncio.sleep(_REST)
            self._slice_ends = monotonic() + _SLICE
            if not self._wanted[asyncio.current_task()]():
                raise asyncio.CancelledError

    def _ended(self, task: "asyncio.Task[object]") -> None:
        del self._wanted[task]
        if not task.cancelled() and (error := task.exception()):
            window.presidente.fail("crash", "".join(traceback.format_exception(error)))
