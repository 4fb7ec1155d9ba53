"""Steps through a playout, by itself or at the player's word, while it is still being played."""

from collections.abc import Callable

from game.features.coach.playout import Playout
from game.ports import Clock, Timer

_READING, _EACH_MOVE, _MOST_MOVES = 1.2, 0.25, 7
"""A trick stays for so many beats, and so many more for each of its moves up to a limit."""


class Playback:
    """Holds which step of a playout is on show, and whether the next follows by itself."""

    def __init__(
        self,
        playout: Playout,
        clock: Clock,
        beat: float,
        is_shown: Callable[[], bool],
        changed: Callable[[], None],
    ) -> None:
        """Make a playback at a pace of `beat` seconds. All stops once it is no longer shown."""
        self._playout, self._clock, self._beat = playout, clock, beat
        self._is_shown, self._changed, self._timer = is_shown, changed, Timer(clock)
        self._wanted: float = 0
        """The step to show, which may be one that is yet to be played."""
        self.is_playing = False

    @property
    def at(self) -> int:
        """The step on show; -1 until there is one."""
        return int(min(self._wanted, self._playout.length - 1))

    @property
    def is_at_end(self) -> bool:
        return self._playout.is_complete and self.at == self._playout.length - 1

    @property
    def stagger(self) -> float:
        """The seconds between one move of the step on show and the next."""
        moves = self._moves()
        return self._beat * _EACH_MOVE * min(moves, _MOST_MOVES) / moves

    def start(self, playing: bool) -> None:
        self.is_playing = playing and self._beat > 0
        self._clock.spawn(self._play_out(), self._is_shown)

    def step(self, by: int) -> None:
        self._go(max(self.at + by, 0), playing=False)

    def skip(self) -> None:
        self._go(float("inf"), playing=False)

    def toggle(self) -> None:
        """Pause or play on, or from the end play again. With no waits, playing is skipping."""
        if self.is_at_end:
            self._go(0, playing=self._beat > 0)
        elif self._beat:
            self._go(max(self.at, 0), playing=not self.is_playing)
        else:
            self.skip()

    async def _play_out(self) -> None:
        while not self._playout.is_complete:
            await self._playout.extend()
            if self._is_shown():
                self._follow()

    def _go(self, step: float, playing: bool) -> None:
        self._timer.cancel()
        self._wanted, self.is_playing = step, playing
        if self._is_shown():
            self._follow()

    def _follow(self) -> None:
        """Show where things stand, and set the wait for the next step."""
        self.is_playing &= not self.is_at_end
        if self.is_playing and self.at == self._wanted and not self._timer.is_running:
            seconds = self._beat * _READING + self.stagger * self._moves()
            self._timer.start(seconds, lambda: self._go(self.at + 1, playing=True))
        self._changed()

    def _moves(self) -> int:
        return max(1, *(len(trick.moves) for trick in self._playout.step(self.at)))
