"""Seats a `Sitting` at the table on the page, with its sound, speech and keys."""

from collections.abc import Callable

from game.i18n.names import Names
from game.records.save import Save
from game.rules.events import Events
from game.session.home import Home
from game.session.pace import INSTANT, SPEEDS, Pace
from game.session.ports import Clock
from game.session.scene import Kind, Phase, Scene
from game.session.sitting import Sitting
from game.session.slot import Slot
from game.ui.dom import Node
from game.ui.sound import FANFARE, YOUR_TURN, Sound
from game.ui.table.narrator import Narrator
from game.ui.table.screen import TableScreen


class TableHost:
    def __init__(
        self,
        home: Home,
        clock: Clock,
        instant: bool,
        stage: Callable[[Node | None, str], None],
        overtaken: Callable[[], None],
    ) -> None:
        """`stage` is told the table's element when that is new, and always the page's state."""
        self._home, self.clock, self._instant = home, clock, instant
        self._stage, self._overtaken = stage, overtaken
        self.sound, self.narrator = Sound(), Narrator()
        self.sitting: Sitting | None = None
        self.screen: TableScreen | None = None
        self._phase: Phase | None = None

    @property
    def pace(self) -> Pace:
        return INSTANT if self._instant else SPEEDS[self._home.settings.speed]

    @property
    def auto_pass(self) -> bool:
        return self._home.settings.auto_pass

    @property
    def names(self) -> Names:
        return Names(self._home.settings)

    def sit(self, slot: Slot[Save], save: Save) -> None:
        self.leave()
        self.sitting, self._opening = Sitting(slot, save, self), save
        self.sitting.start()

    def leave(self) -> None:
        if self.sitting:
            self.sitting.pause()
        self.sitting = self.screen = self._phase = None

    def rebuild(self) -> None:
        """Draw the table afresh, after a change of language or of settings."""
        if self.sitting:
            self.screen = None
            self.show(self.sitting.scene, ())

    def resized(self) -> None:
        if self.screen:
            self.screen.hand.lay_out()

    def hand_ended(self, slot: Slot[Save], save: Save) -> None:
        self._home.record(slot, save)

    @property
    def kind(self) -> Kind:
        slot = self.sitting and self.sitting.slot
        if slot is self._home.practice:
            return Kind.PRACTICE
        return Kind.DAILY if slot is self._home.daily else Kind.MATCH

    def overtaken(self) -> None:
        self._overtaken()

    def show(self, scene: Scene, events: Events) -> None:
        fresh = self.screen is None
        self.screen = self.screen or TableScreen(scene, self.names, self.kind)
        self._stage(self.screen.node if fresh else None, scene.phase.value)
        self.screen.show(scene, events)
        self.narrator.follow(scene, events, self.names)
        if self._home.settings.sound and self.pace.beat and not scene.hurried:
            self.sound.follow(events)
            if scene.phase is not self._phase and self._phase is not None:
                if scene.phase is Phase.TURN:
                    self.sound.play(YOUR_TURN)
                elif scene.view.seat in scene.sheet.winners():
                    self.sound.play(FANFARE)
        self._phase = scene.phase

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
        elif name == "skip" or (name == "onward" and sitting.scene.can_skip):
            sitting.skip_to_result()
        elif name == "undo":
            sitting.undo()
        elif name == "redo":
            sitting.redo()
        elif name == "practise-again" or (name == "onward" and self.kind is Kind.PRACTICE):
            if sitting.is_listening and sitting.scene.phase.is_result:
                sitting.slot.save(self._opening)
                self.sit(sitting.slot, self._opening)
        elif name in ("next", "onward"):
            sitting.next_hand()
        elif name == "status":
            self.narrator.read_table(sitting.scene, self.names)
