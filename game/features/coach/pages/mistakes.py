"""The offer of the player's own mistakes, which Today and the Learn page both make."""

from collections.abc import Callable
from typing import NamedTuple

from game.features.coach.intents import CoachCommand
from game.features.coach.mistake_search import search
from game.features.coach.mistakes import MISTAKES, days_to_next, due_on
from game.features.coach.words.schedule import next_one
from game.i18n.language import _, ngettext
from game.ui.dom import Node, flag, h, redraw
from game.ui.shell import Shell
from game.ui.widgets import button


class MistakesDue(NamedTuple):
    """What there is to say of the player's mistakes today."""

    ready: int
    is_done: bool
    """Whether some were tried today, and none is left."""
    wait: int | None
    """The days until there are more, if any are waiting."""
    is_searching: bool

    def line(self) -> Node:
        if self.ready:
            text = ngettext(
                "{n} position from your own hands is ready to try again.",
                "{n} positions from your own hands are ready to try again.",
                self.ready,
            ).format(n=self.ready)
            if self.is_searching:
                text += " " + _("Still counting…")
        elif self.is_done:
            text = " ".join((_("Done for today."), *([next_one(self.wait)] if self.wait else ())))
        elif self.is_searching:
            text = _("The coach is looking through your hands…")
        elif self.wait:
            text = next_one(self.wait)
        else:
            text = _("Clear mistakes from your own hands come back here two days later.")
        return h("p", text, id="mistakes-due", aria_busy=flag(self.is_searching))

    def start(self) -> Node | None:
        start = button(CoachCommand.OWN_MISTAKES, _("Practise"), id="practise-mistakes")
        return start if self.ready else None


class MistakesOffer:
    """A part of a page that shows what is due, and searches for more while it is on show."""

    def __init__(self, shell: Shell, draw: Callable[[MistakesDue], Node | None]) -> None:
        self._profile, self._clock, self._draw = shell.profile, shell.clock, draw
        self._node = h("div")
        self._searched: object = None
        self._is_searching = False

    def drawn(self) -> Node:
        """Give the node, up to date. With new hands or a new day, it searches again."""
        key = self._profile.history.edition, self._profile.world.today()
        if key != self._searched and not self._is_searching:
            self._is_searching = True
            self._clock.spawn(self._search(key), lambda: bool(self._node.element.isConnected))
        self._fill()
        return self._node

    async def _search(self, key: object) -> None:
        try:
            await search(self._profile, self._fill)
        finally:
            self._is_searching = False
        self._searched = key
        self._fill()

    def _fill(self) -> None:
        mistakes, today = self._profile.get(MISTAKES), self._profile.world.today()
        count, wait = len(due_on(mistakes, today)), days_to_next(mistakes, today)
        is_done = not count and any(one.tried == today for one in mistakes)
        part = self._draw(MistakesDue(count, is_done, wait, self._is_searching))
        redraw(self._node.set(hidden=part is None), *([part] if part else ()))
