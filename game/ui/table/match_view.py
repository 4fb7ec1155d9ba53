"""The words and the result of a match at the table. A feature overrides them for its own kind."""

from collections.abc import Callable, Sequence

from game.i18n.language import _
from game.i18n.names import Names, length_name
from game.table.scene import Phase, Scene
from game.ui.dom import Node
from game.ui.intents import Intent, Rematch
from game.ui.table import result
from game.ui.table.intents import TableCommand
from game.ui.widgets import button


class MatchView:
    """Words an ordinary match, and draws its results."""

    restart: Intent | None = None
    """What the bar offers in place of undo and redo."""
    notes: Sequence[Callable[[Scene], Node | None]] = ()
    """What the features add to a result."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        """Give the two lines of the bar."""
        return hand_heading(scene), length_name(scene.sheet.length)

    def skip(self, scene: Scene) -> Intent | None:
        """Give what puts an exercise off until later, if it can be."""
        return None

    def task(self, scene: Scene, names: Names) -> str:
        """Say what an exercise asks."""
        return ""

    def shows_unseen_cards(self, scene: Scene) -> bool:
        """Tell whether the counter is part of the game, and so shown whatever the settings."""
        return False

    def headline(self, scene: Scene, names: Names) -> str:
        return result.headline(scene, names)

    def spoken_result(self, scene: Scene, names: Names) -> str:
        """Give what a screen reader says after the headline, if not each seat."""
        return ""

    def result(self, scene: Scene, names: Names) -> Node:
        heading = result.heading(self.headline(scene, names))
        is_last = scene.phase is Phase.MATCH_OVER
        panel = (self.match_result if is_last else self.hand_result)(heading, scene, names)
        return result.with_notes(panel, (note(scene) for note in self.notes))

    def hand_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        return result.hand_panel(heading, scene, names)

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        again = button(Rematch.PLAY, _("Play again"), kind="primary", id="again")
        return result.match_panel(heading, scene, names, again)

    def onward(self) -> Intent:
        """Give what the key for Next does at a result."""
        return TableCommand.NEXT_HAND


def hand_heading(scene: Scene) -> str:
    return _("Hand {n}").format(n=scene.number)
