"""The daily deal, as the table and its result show it."""

from game.features.daily.intents import DailyCommand
from game.features.daily.results import LATE
from game.features.daily.words import kind_name
from game.i18n.language import _
from game.i18n.names import Names
from game.table.scene import Scene
from game.ui.dom import Node
from game.ui.table import result
from game.ui.table.match_view import MatchView
from game.ui.widgets import button


class DailyView(MatchView):
    """Names the daily deal at the table, and leads from its result back to Today."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        # Beside undo and redo, a phone has no room for "of".
        heading = _("Hand {n}/{total}").format(n=scene.number, total=scene.sheet.length.count)
        return heading, kind_name(scene.match.kind)

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        label = _("Compare with the expert") if scene.match.kind is LATE else _("See your streak")
        onward = button(DailyCommand.RESULT, label, kind="primary", id="to-today")
        return result.match_panel(heading, scene, names, onward)
