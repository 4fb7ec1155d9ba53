"""Draws the scenes that it is given, in steps that a slow phone can keep up with, with sound."""

from collections.abc import Callable

from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.info import MatchKind
from game.match.pace import INSTANT, SPEEDS, Pace
from game.ports import Clock, Timer
from game.rules.events import Events, Played
from game.table.coach import Coach
from game.table.occasions import Occasion, celebrations, outcome
from game.table.scene import Phase, Scene
from game.ui.browser import vibrate
from game.ui.dom import Node
from game.ui.sound import DEAL, RESULTS, YOUR_TURN, Sound
from game.ui.table import focus
from game.ui.table.match_view import MatchView
from game.ui.table.narrator import Narrator
from game.ui.table.pile import FLIGHT
from game.ui.table.screen import TableScreen

_AFTER_THE_FRAME = 0.05
_LANDED = FLIGHT + 0.01
"""Drawing the rest of the table before a play has landed would cost it frames."""
_BUZZES = {
    Occasion.CROWN: (30, 50, 90),
    Occasion.FALL: (220,),
    Occasion.REVOLUTION: (60, 40, 60, 40, 60),
    Occasion.CUT: (35,),
    Occasion.VICTORY: (40, 60, 40, 60, 200),
}


def _marker(scene: Scene, phase: Phase) -> str:
    """Give the page's state. A device with no seat watches where others wait."""
    return "watching" if phase is Phase.WAITING and not scene.here else phase.value


class Painter:
    """The live table's `Display` in the page."""

    coach: Coach
    """The feature that coaches puts it here as it starts."""

    def __init__(
        self,
        settings: Callable[[], Settings],
        clock: Clock,
        instant: bool,
        view_of: Callable[[MatchKind], MatchView],
        put: Callable[[Node | None, str], None],
    ) -> None:
        """Begin with no table. `put` is told the page's state, and any new table's element."""
        self._settings, self._instant, self._put = settings, instant, put
        self._view_of = view_of
        self.sound, self.narrator = Sound(), Narrator()
        self.screen: TableScreen | None = None
        self.decorate: Callable[[TableScreen, Scene], None] = lambda _screen, _scene: None
        """Called after each drawing, for a room to add its own marks."""
        self._scene: Scene | None = None
        self._phase: Phase | None = None
        self._undrawn: tuple[Scene, Events] | None = None
        self._unspoken: list[tuple[Scene, Events]] = []
        self._next_step = Timer(clock)

    @property
    def pace(self) -> Pace:
        return INSTANT if self._instant else SPEEDS[self._settings().speed]

    @property
    def auto_pass(self) -> bool:
        return self._settings().auto_pass

    @property
    def auto_cut(self) -> bool:
        return self._settings().auto_cut

    @property
    def tutor(self) -> bool:
        return self._settings().tutor

    def names(self, scene: Scene) -> Names:
        names = Names(self._settings(), scene.match.players, scene.view.seat, scene.match.titles)
        return names.under(scene.view.rules)

    def clear(self) -> None:
        """Forget the table, and all that was said at it."""
        self._next_step.cancel()
        self.screen = self._scene = self._phase = self._undrawn = None
        self._unspoken.clear()
        self.narrator.forget()

    def rebuild(self) -> None:
        """Draw the table afresh, after a change of language or of settings."""
        if self._scene:
            with focus.kept(lambda: self.screen.hand if self.screen else None):
                self.screen = None
                self.show(self._scene, ())

    def resized(self) -> None:
        if self.screen:
            self.screen.hand.lay_out()

    def show(self, scene: Scene, events: Events) -> None:
        if self.screen and not self.screen.is_for(scene):
            phase = self._phase
            self.clear()
            self._phase = phase
        self.catch_up()
        self._next_step.cancel()
        fresh, self._scene = self.screen is None, scene
        self.screen = screen = self.screen or self._new_screen(scene)
        if scene.leaving and not fresh:
            screen.see_off()
            self.decorate(screen, scene)
            self._put(None, _marker(scene, scene.state))
            return
        self._unspoken.append((scene, events))
        if self.pace.beat and not fresh and not scene.hurried:
            self._show_by_steps(screen, scene, events)
        else:
            self._put(screen.node if fresh else None, _marker(scene, scene.state))
            screen.show(scene, events)
            self.follow_up()

    def _new_screen(self, scene: Scene) -> TableScreen:
        return TableScreen(scene, self.names(scene), self._view_of(scene.match.kind))

    def _show_by_steps(self, screen: TableScreen, scene: Scene, events: Events) -> None:
        """Draw first what costs least, so that a slow phone answers a tap in its next frame."""
        played = bool(events) and isinstance(events[0], Played)
        landing = _LANDED if played else _AFTER_THE_FRAME

        def move_cards() -> None:
            screen.move_cards(scene)
            self._next_step.start(landing, self.follow_up)

        self._undrawn = (scene, events)
        state, delay, then = scene.phase, _AFTER_THE_FRAME, self.follow_up
        moved = events and scene.phase is Phase.WAITING
        if screen.would_change_hands(scene):
            # The bots have just chosen their gifts, which is enough for one frame.
            state = Phase.WAITING
        elif moved and screen.was_answered(scene):
            screen.acknowledge(played)
            then = move_cards
        elif moved:
            screen.move_cards(scene)
            delay = landing
        elif not events and screen.would_only_select(scene):
            screen.select(scene)
        else:
            self.catch_up()
        if played:
            screen.count_cards(scene)
        self._put(None, _marker(scene, state))
        self._next_step.start(delay, then)

    def catch_up(self) -> None:
        """Draw what was put off, so that the page holds the cards of the present scene."""
        if self._undrawn and self.screen:
            self._put(None, _marker(self._undrawn[0], self._undrawn[0].state))
            self.screen.show(*self._undrawn)
        self._undrawn = None

    def follow_up(self) -> None:
        """Do what need not delay the answer to a tap: the rest of the table, speech and sound."""
        self.catch_up()
        for scene, events in self._unspoken:
            self.narrator.follow(scene, events, self.names(scene), self._view_of(scene.match.kind))
            if self.pace.beat and not scene.hurried:
                self._accompany(scene, events)
            self._phase = scene.phase
        self._unspoken.clear()
        if self.screen and self._scene:
            self.screen.tidy(self._scene)
            self.decorate(self.screen, self._scene)

    def end_animations(self) -> None:
        if self.screen:
            self.screen.animations.end()

    def call_the_player(self) -> None:
        """Buzz and chime, for someone who may not be looking."""
        self.buzz(200, 100, 200)
        if self._settings().sound:
            self.sound.play(YOUR_TURN)

    def buzz(self, *milliseconds: int) -> None:
        if self._settings().vibrate:
            vibrate(*milliseconds)

    def _accompany(self, scene: Scene, events: Events) -> None:
        before = scene.phase if self._phase is None else self._phase
        ending = outcome(scene) if scene.phase is not before else None
        for occasion, seat in celebrations(scene, events):
            if seat in scene.here or occasion in (Occasion.REVOLUTION, Occasion.CUT):
                self.buzz(*_BUZZES[occasion])
        if ending is Occasion.VICTORY:
            self.buzz(*_BUZZES[ending])
        if not self._settings().sound:
            return
        self.sound.follow(events)
        if before.is_result and not scene.phase.is_result:
            self.sound.play(DEAL)
        if scene.phase in (Phase.TURN, Phase.COVERED) and before not in (
            scene.phase,
            Phase.COVERED,
        ):
            self.sound.play(YOUR_TURN)
        elif ending in RESULTS:
            self.sound.play(RESULTS[ending])
