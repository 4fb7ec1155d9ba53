"""A stage of the career, as the table and its results show it."""

from collections.abc import Callable

from game.features.career import words
from game.features.career.intents import CareerCommand, OpenStage, PlayStage, WearOutfit
from game.features.career.stage import Stage
from game.features.career.stages import STAGES, Unlocked, stage_after
from game.features.career.widgets import checklist, star_row
from game.i18n.language import _
from game.i18n.names import Names
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.table import result
from game.ui.table.match_view import MatchView
from game.ui.widgets import avatar, button


class CareerView(MatchView):
    """Shows the goal and the stars. A stage unknown to this release is shown as any other match."""

    def __init__(self, unlocked_in: Callable[[str], Unlocked]) -> None:
        self._unlocked_in = unlocked_in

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
        goal_status = result.coming(scene, words.goal_status(stage, scene.sheet, names))
        below = h("div", goal_status, _announcement(self._unlocked_in(scene.match.id), names))
        is_lost = stage.verdict(scene.sheet) is False
        again = (
            button(PlayStage(stage.name), _("Try again"), kind="quiet", id="again")
            if is_lost
            else None
        )
        return result.hand_panel(heading, scene, names, below, again)

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        if (stage := STAGES.get(scene.match.stage)) is None:
            return super().match_result(heading, scene, names)
        won = stage.stars(scene.sheet)
        to_map = button(CareerCommand.MAP, _("Career"), kind="quiet", id="to-career")
        others = result.review_button(scene), result.replay_button(scene), to_map
        news = _announcement(self._unlocked_in(scene.match.id), names)
        # What is unlocked takes the place of the list, which the stage's page also has.
        earned = h("div.earned", star_row(won), news or checklist(stage, names, won), id="earned")
        return result.match_panel(heading, scene, names, _onward(stage, won > 0), [earned], others)


def _announcement(news: Unlocked, names: Names) -> Node | None:
    """Announce the district reached and the outfit won, which can be put on at once."""
    parts = [h("p", h("b", words.arrival(news.district)))] if news.district else []
    for outfit in news.outfits:
        wear = button(WearOutfit(outfit), _("Wear it"), id="wear-new")
        if names.settings.outfit == outfit:
            wear = button(WearOutfit(""), _("Take it off"), id="wear-new")
        name = h("p", h("small", _("Unlocked")), " ", h("b", words.outfit_name(outfit)))
        parts.append(h("div", avatar(names.face(0), outfit=outfit), name, wear))
    return h("div.unlocked", *parts, id="unlocked", role="status") if parts else None


def _onward(stage: Stage, is_cleared: bool) -> Node:
    if not is_cleared:
        return button(PlayStage(stage.name), _("Try again"), kind="primary", id="again")
    if ahead := stage_after(stage):
        return button(OpenStage(ahead.name), _("Next stage"), kind="primary", id="again")
    return button(CareerCommand.MAP, _("Career"), kind="primary", id="again")
