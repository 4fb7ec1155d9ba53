"""What a page shows that takes time to work out, and the bar that stands in for it."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from game.ports import Clock
from game.tasks import Progress
from game.ui.dialog import Dialog
from game.ui.dom import Node, h

T = TypeVar("T")


class ProgressBar:
    """Shows what share of a job is done."""

    def __init__(self, label: str, name: str = "working") -> None:
        self._bar = h("progress", value=0, max=100, aria_labelledby=f"{name}-label")
        self.node = h("div.working", h("p.help", label, id=f"{name}-label"), self._bar, id=name)

    def show(self, share: float) -> None:
        self._bar.set(value=round(100 * share))


class SlowContent(Generic[T]):
    """A part of a page that is worked out in the background, for as long as its bar is shown."""

    def __init__(
        self,
        dialog: Dialog,
        clock: Clock,
        work: Callable[[Progress], Awaitable[T]],
        label: str,
        name: str = "working",
    ) -> None:
        self._dialog, self._clock, self._work, self._bar = (
            dialog,
            clock,
            work,
            ProgressBar(label, name),
        )
        self._made: tuple[object, T] | None = None
        self._making: tuple[object] | None = None

    def drawn(
        self, key: object, draw: Callable[[T], list[Node]], stale: bool = False
    ) -> list[Node]:
        """Draw the result, or else the bar. With another `key`, it is worked out again.

        The last result stays meanwhile if it may be `stale`, so that the player keeps their place.
        """
        if self._made and self._made[0] == key:
            return draw(self._made[1])
        if self._making != (key,):
            self._begin(key)
        return [*(draw(self._made[1]) if self._made and stale else ()), self._bar.node]

    def _begin(self, key: object) -> None:
        self._making = making = (key,)

        def wanted() -> bool:
            if self._making is making and not self._bar.node.element.isConnected:
                self._making = None
            return self._making is making

        async def make() -> None:
            value = await self._work(self._bar.show)
            if self._making is making:
                self._made, self._making = (key, value), None
                self._dialog.refresh()

        self._bar.show(0)
        self._clock.spawn(make(), wanted)
