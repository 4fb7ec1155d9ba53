"""The bar over the table: the way out, what is being played, undo and redo, and the pages."""

from game.features.career.words import goal_words
from game.features.coach.words.exercises import ExerciseWords
from game.i18n.language import _
from game.i18n.names import Names, length_name
from game.match.kinds import DAILY, PRACTICE
from game.table.scene import Scene
from game.ui.dom import h
from game.ui.widgets import icon_button


class TopBar:
    def __init__(self, scene: Scene, muted: bool) -> None:
        self._heading, self._subheading = h("h1"), h("p")
        self._undo = icon_button("undo", "undo", _("Undo"), id="undo")
        self._redo = icon_button("redo", "redo", _("Redo"), id="redo")
        restart = icon_button("practise-again", "restart", _("Start again"), id="restart")
        way_out = ("previous", _("Back")) if scene.set_up.kind.is_one_hand else ("home", _("Menu"))
        sound = ("muted", _("Unmute")) if muted else ("sound", _("Mute"))
        self.node = h(
            "header.bar",
            icon_button("menu", *way_out, id="to-menu"),
            h("div.heading", self._heading, self._subheading),
            h("div.history", *((restart,) if scene.standing else (self._undo, self._redo))),
            icon_button("mute", *sound, id="mute"),
            icon_button("settings", "settings", _("Settings"), id="open-settings"),
            icon_button("rules", "help", _("How to play"), id="open-rules"),
        )

    def show(self, scene: Scene, exercise: ExerciseWords | None, names: Names) -> None:
        if exercise:
            heading, subheading = exercise.heading, exercise.subheading
        elif scene.set_up.kind is PRACTICE:
            heading, subheading = _("Practice"), _("Not counted")
        else:
            heading = _("Hand {n}").format(n=scene.number)
            usual = (
                _("Daily deal") if scene.set_up.kind is DAILY else length_name(scene.sheet.length)
            )
            subheading = _("Assisted") if scene.assisted else usual
            if stage := scene.set_up.stage:
                heading = _("Hand {n} of {total}").format(n=scene.number, total=stage.hands)
                subheading = goal_words(stage, names)
            if rival := scene.set_up.rival:
                goal = _("To beat: {score}").format(score=rival.score(scene.view.rules.players))
                subheading = f"{goal} · {subheading}" if scene.assisted else goal
        self._heading.text(heading)
        self._subheading.text(subheading)
        hidden = scene.phase.is_result or not scene.set_up.allows_help
        self._undo.set(disabled=not scene.can_undo, hidden=hidden)
        self._redo.set(disabled=not scene.can_redo, hidden=hidden)
