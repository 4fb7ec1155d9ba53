"""A stage of the career, as the table and its results show it."""

from game.features.career import words
from game.features.career.intents import CareerCommand, OpenStage, PlayStage
from game.features.career.stage import Stage
from game.features.career.stages import STAGES, stage_after
from game.features.career.widgets import checklist, star_row
from game.i18n.language import _
from game.i18n.names import Names
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.table import result
from game.ui.table.match_view import MatchView
from game.ui.widgets import button


class CareerView(MatchView):
    """Shows the goal and the stars. A stage unknown to this release is shown as any other match."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        if (stage := STAGES.get(scene.match.stage)) is None:
            return super().headings(scene, names)
        heading = _("Hand {n} of {total}").format(n=scene.number, total=stage.hands)
        return heading, words.goal_words(stage, names)

    def headline(self, scene: Scene, names: Names) -> str:
        if (stage := STAGES.get(scene.match.stage)) and scene.sheet.winners():
            return words.ending(stage, scene.sheet, stage_after(stage) is None)
        return super().headline(scene, names)

    def hand_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        if (stage := STAGES.get(scene.match.stage)) is None:
            return super().hand_result(heading, scene, names)
        below = result.coming(scene, words.standing(stage, scene.sheet, names))
        is_lost = stage.verdict(scene.sheet) is False
        again = button(PlayStage(stage.name), _("Try again"), id="again") if is_lost else None
        return result.hand_panel(heading, scene, names, below, again)

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        if (stage := STAGES.get(scene.match.stage)) is None:
            return super().match_result(heading, scene, names)
        won = stage.stars(scene.sheet)
        to_map = button(CareerCommand.MAP, _("Career"), id="to-career")
        actions = h("div.actions", result.review_button(scene), to_map, _onward(stage, won > 0))
        earned = h("div.earned", star_row(won), checklist(stage, names, won), id="earned")
        return h("div.panel.match-result", heading, earned, result.places(scene, names), actions)


def _onward(stage: Stage, is_cleared: bool) -> Node:
    if not is_cleared:
        return button(PlayStage(stage.name), _("Try again"), kind="primary", id="again")
    if ahead := stage_after(stage):
        return button(OpenStage(ahead.name), _("Next stage"), kind="primary", id="again")
    return button(CareerCommand.MAP, _("Career"), kind="primary", id="again")
