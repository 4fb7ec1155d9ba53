"""Quiet sound effects, made with Web Audio: plain tones, and filtered noise for the cards."""

from os import urandom
from typing import NamedTuple

from pyodide.ffi import to_js
from pyscript import window

from game.rules.events import (
    Ending,
    Event,
    Events,
    Gave,
    Invoked,
    MustEqual,
    Passed,
    Played,
    Revolted,
    Skipped,
    TrickEnded,
    WentOut,
)
from game.table.occasions import Occasion
from game.ui.browser import when_settled
from game.ui.dom import Js


class Tune(NamedTuple):
    """The notes of one sound effect."""

    pitches: tuple[int, ...]
    step: float = 0.09
    """The seconds from one note to the next; each fades over twice that."""
    volume: float = 0.05
    rustles: bool = False
    """Whether each note is a burst of noise about its pitch."""


YOUR_TURN = Tune((880,), volume=0.025)
DEAL = Tune((2600, 3100, 2800, 3300) * 3, 0.028, 0.3, rustles=True)
_FALL = Tune((311, 294, 277), 0.16)
RESULTS = {
    Occasion.VICTORY: Tune((523, 659, 784, 1047, 784, 1047), 0.13),
    Occasion.FALL: Tune((247, 233, 220, 165), 0.22),
}
_NOISE = 16384
"""The samples in one burst."""
_BITE = Tune((784, 1175), 0.06, 0.04)
"""For any rule that has no tune of its own."""
_RULES = {
    "bankruptcy": Tune((392, 330, 262, 196, 131), 0.13, 0.07),
    "cut_in": Tune((1568, 1047, 1568), 0.04),
    "jack_reverses": Tune((784, 523, 392), 0.08),
    "suit_lock": Tune((196, 392), 0.045, 0.08),
}


def _tune(event: Event) -> Tune | None:
    match event:
        case Played(cards=cards):
            return Tune((2200,) * len(cards), 0.045, 0.6, rustles=True)
        case Gave():
            return Tune((1200, 1700), 0.13, 0.3, rustles=True)
        case Passed():
            return Tune((150,), 0.05, 0.06)
        case Skipped() | MustEqual():
            return Tune((620, 415), 0.07)
        case Revolted():
            return Tune((784, 622, 523, 392, 311), 0.1)
        case Invoked(rule=rule):
            return _RULES.get(rule, _BITE)
        case WentOut(place=0):
            return Tune((392, 523, 659, 784, 1047))
        case WentOut(place=place):
            return _FALL if place is None else Tune((523, 659, 784))
        case TrickEnded(ending=Ending.JOKER):
            return Tune((988, 1319, 988, 1568), 0.06, 0.035)
        case _:
            return None


class Sound:
    """Plays the effects."""

    def __init__(self) -> None:
        self._audio: Js = None
        self._noise: Js = None

    def wake(self) -> None:
        """Start the audio, which browsers allow only on a tap or a key."""
        if self._audio is None and hasattr(window, "AudioContext"):
            self._audio = window.AudioContext.new()
        elif self._audio is not None and self._audio.state != "running":
            when_settled(self._audio.resume())

    def follow(self, events: Events) -> None:
        if tunes := [tune for event in events if (tune := _tune(event))]:
            self.play(tunes[-1])

    def play(self, tune: Tune) -> None:
        audio = self._audio
        if audio is None or audio.state != "running":
            return
        for number, pitch in enumerate(tune.pitches):
            start = audio.currentTime + number * tune.step
            source, out = self._rustle(pitch) if tune.rustles else self._tone(pitch)
            fade = audio.createGain()
            fade.gain.setValueAtTime(0.0001, start)
            fade.gain.exponentialRampToValueAtTime(tune.volume, start + 0.006)
            fade.gain.exponentialRampToValueAtTime(0.0001, start + tune.step * 2)
            out.connect(fade).connect(audio.destination)
            source.start(start)
            source.stop(start + tune.step * 2)

    def _tone(self, pitch: int) -> tuple[Js, Js]:
        """Give what must be started, and what it sounds through."""
        tone = self._audio.createOscillator()
        tone.type, tone.frequency.value = "triangle", pitch
        return tone, tone

    def _rustle(self, pitch: int) -> tuple[Js, Js]:
        audio = self._audio
        if self._noise is None:
            self._noise = audio.createBuffer(1, _NOISE, audio.sampleRate)
            self._noise.getChannelData(0).set(to_js([byte / 128 - 1 for byte in urandom(_NOISE)]))
        burst, band = audio.createBufferSource(), audio.createBiquadFilter()
        burst.buffer, band.type, band.frequency.value = self._noise, "bandpass", pitch
        return burst, burst.connect(band)
