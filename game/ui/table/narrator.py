"""What a screen reader hears: every event in order, and then what the player must do."""

from game.i18n.cards import exact_name
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.events import Events
from game.rules.view import View
from game.table.announcements import announce
from game.table.news import News, news, opening
from game.table.prompts import advice, prompt
from game.table.scene import Phase, Scene
from game.ui.dom import by_id, h
from game.ui.table.cover import catching_up, whose_turn
from game.ui.table.match_view import MatchView
from game.ui.table.seats import describe

_KEPT_LINES = 40


def _stopped(heading: str) -> str:
    return heading if heading.endswith("!") else f"{heading}."


class Narrator:
    """Writes to the page's live log."""

    def __init__(self) -> None:
        self._log = by_id("log")
        self._last = self._task = ""
        self._view: View | None = None

    def forget(self) -> None:
        """Take the next scene as new, and leave no word of the last for its reader to find."""
        self._log.fill()
        self._last, self._task, self._view = "", "", None

    def say(self, *lines: str) -> None:
        self._log.add(*(h("p", line) for line in lines))
        while self._log.element.childElementCount > _KEPT_LINES:
            self._log.element.firstChild.remove()

    def follow(self, scene: Scene, events: Events, names: Names, view: MatchView) -> None:
        lines = [announce(item, scene.reader, names) for item in self._untold(scene, events)]
        moved, self._view = scene.view != self._view, scene.view
        now = ""
        if (task := view.task(scene, names)) and task != self._task:
            lines.append(task)
        self._task = task
        if scene.phase.is_result:
            rest = view.spoken_result(scene, names) or self._seats(scene, names)
            now = f"{_stopped(view.headline(scene, names))} {rest}"
        elif scene.phase is Phase.COVERED:
            lines, now = catching_up(scene, names), _stopped(whose_turn(scene, names))
        elif hint := advice(scene, names):
            now = hint
        elif scene.turn == scene.view.seat or scene.cut or scene.lost:
            now = prompt(scene, names).text
        if now and (moved or now != self._last):
            lines.append(now)
        self._last = now
        if lines:
            self.say(*lines)

    def _untold(self, scene: Scene, events: Events) -> News:
        """Give the note in place of events, of which a deal, an undo and Continue have none."""
        if not events:
            return news(scene) if scene.view != self._view else ()
        return events if scene.view.table.moves else (*events, *opening(scene))

    def read_table(self, scene: Scene, names: Names) -> None:
        view = scene.reader
        told = [announce(item, view, names) for item in news(scene)]
        lines = [self._seats(scene, names), *told, prompt(scene, names).text]
        if view.hand:
            lines.append(_("You hold {cards}.").format(cards=exact_name(view.hand, view.rules)))
        self.say(*filter(None, lines))

    @staticmethod
    def _seats(scene: Scene, names: Names) -> str:
        return " ".join(f"{describe(scene, names, s)}." for s in range(scene.view.rules.players))
