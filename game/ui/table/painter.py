"""Seats a `Sitting` at the table on the page, with its sound, speech and keys."""

from collections.abc import Callable

from game.i18n.names import Names
from game.pace import INSTANT, SPEEDS, Pace
from game.ports import Clock
from game.records.save import Save
from game.rules.events import Events, Played
from game.rules.turned import UNTURNED
from game.storage.document import Document
from game.storage.profile import Profile
from game.table.live import Sitting
from game.table.scene import Kind, Phase, Scene
from game.ui.dom import Node
from game.ui.sound import FANFARE, YOUR_TURN, Sound
from game.ui.table import focus
from game.ui.table.narrator import Narrator
from game.ui.table.pile import FLIGHT
from game.ui.table.screen import TableScreen

_AFTER_THE_FRAME = 0.05
_LANDED = FLIGHT + 0.01
"""Drawing the rest of the table before a play has landed would cost it frames."""


class TableHost:
    def __init__(
        self,
        profile: Profile,
        clock: Clock,
        instant: bool,
        screens: Callable[[Node | None, str], None],
        overtaken: Callable[[], None],
    ) -> None:
        """`stage` is told the table's element when that is new, and always the page's state."""
        self._profile, self.clock, self._instant = profile, clock, instant
        self._screens, self._overtaken = screens, overtaken
        self.sound, self.narrator = Sound(), Narrator()
        self.sitting: Sitting | None = None
        self.screen: TableScreen | None = None
        self._phase: Phase | None = None
        self._undrawn: tuple[Scene, Events] | None = None
        self._unspoken: list[tuple[Scene, Events]] = []
        self._cancel_follow_up: Callable[[], None] = lambda: None

    @property
    def pace(self) -> Pace:
        return INSTANT if self._instant else SPEEDS[self._profile.settings.speed]

    @property
    def auto_pass(self) -> bool:
        return self._profile.settings.auto_pass

    @property
    def tutor(self) -> bool:
        return self._profile.settings.tutor

    @property
    def names(self) -> Names:
        turned = self._profile.practice.turned if self.kind is Kind.PRACTICE else UNTURNED
        return Names(self._profile.settings, turned)

    def sit(self, slot: Document[Save], save: Save) -> None:
        self.leave()
        practice = self._profile.practice
        exercise = practice.exercise if slot is practice.slot else None
        self.sitting = Sitting(slot, save, self, exercise)
        self.sitting.start()

    def leave(self) -> None:
        if self.sitting:
            self.sitting.pause()
        self.sitting = self.screen = self._phase = None
        self.narrator.forget()

    def rebuild(self) -> None:
        """Draw the table afresh, after a change of language or of settings."""
        if self.sitting:
            with focus.kept(lambda: self.screen.hand if self.screen else None):
                self.screen = None
                self.show(self.sitting.scene, ())

    def resized(self) -> None:
        if self.screen:
            self.screen.hand.lay_out()

    def hand_ended(self, slot: Document[Save], save: Save) -> None:
        self._profile.record(slot, save)

    @property
    def kind(self) -> Kind:
        slot = self.sitting and self.sitting.slot
        if slot is self._profile.practice.slot:
            return Kind.PRACTICE
        return Kind.DAILY if slot is self._profile.daily.match else Kind.MATCH

    def overtaken(self) -> None:
        self._overtaken()

    def show(self, scene: Scene, events: Events) -> None:
        self.catch_up()
        fresh = self.screen is None
        self.screen = screen = self.screen or TableScreen(
            scene, self.names, self.kind, self._profile.practice.step
        )
        self._cancel_follow_up()
        self._unspoken.append((scene, events))
        if self.pace.beat and not fresh and not scene.hurried:
            self._show_by_steps(screen, scene, events)
        else:
            self._screens(screen.node if fresh else None, scene.phase.value)
            screen.show(scene, events)
            self.follow_up()

    def _show_by_steps(self, screen: TableScreen, scene: Scene, events: Events) -> None:
        """Draw first what costs least, so that a slow phone answers a tap in its next frame."""
        played = bool(events) and isinstance(events[0], Played)
        landing = _LANDED if played else _AFTER_THE_FRAME

        def move_cards() -> None:
            screen.move_cards(scene)
            self._cancel_follow_up = self.clock.later(landing, self.follow_up)

        self._undrawn = (scene, events)
        state, delay, then = scene.phase, _AFTER_THE_FRAME, self.follow_up
        moved = events and scene.phase is Phase.WAITING
        if screen.would_change_hands(scene):
            # The bots have just chosen their gifts, which is enough for one frame.
            state = Phase.WAITING
        elif moved and screen.is_asking_for_a_move:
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
        self._screens(None, state.value)
        self._cancel_follow_up = self.clock.later(delay, then)

    def hand_in(self) -> None:
        self.catch_up()
        self._cancel_follow_up()
        if self.screen:
            self.screen.hand_in()
        self._screens(None, Phase.WAITING.value)

    def catch_up(self) -> None:
        """Draw what was put off, so that the page holds the cards of the present scene."""
        if self._undrawn and self.screen:
            self._screens(None, self._undrawn[0].phase.value)
            self.screen.show(*self._undrawn)
        self._undrawn = None

    def follow_up(self) -> None:
        """Do what need not delay the answer to a tap: the rest of the table, speech and sound."""
        self.catch_up()
        audible = self._profile.settings.sound and self.pace.beat
        for scene, events in self._unspoken:
            self.narrator.follow(scene, events, self.names, self._profile.practice.step)
            if audible and not scene.hurried:
                self._sound_for(scene, events)
            self._phase = scene.phase
        self._unspoken.clear()
        if self.screen and self.sitting:
            self.screen.tidy(self.sitting.scene)

    def _sound_for(self, scene: Scene, events: Events) -> None:
        self.sound.follow(events)
        if self._phase not in (scene.phase, None):
            if scene.phase is Phase.TURN:
                self.sound.play(YOUR_TURN)
            elif scene.view.seat in scene.sheet.winners():
                self.sound.play(FANFARE)

    def command(self, name: str, value: str) -> None:
        """Carry out one of the table's own actions; any other name does nothing."""
        if (sitting := self.sitting) is None or self.screen is None:
            return
        if name == "card":
            self.screen.hand.remember(value)
            sitting.tap(value)
        elif name == "play":
            sitting.confirm()
        elif name == "pass":
            sitting.pass_()
        elif name == "skip":
            sitting.skip_to_result()
        elif name == "undo":
            sitting.undo()
        elif name == "redo":
            sitting.redo()
        elif name == "hint":
            sitting.hint()
        elif name == "next":
            sitting.next_hand()
        elif name == "status":
            self.narrator.read_table(sitting.scene, self.names)
