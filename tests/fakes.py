"""A storage, a clock and a page for testing the flow of play with no browser."""

from datetime import date

from game.pace import INSTANT
from game.play.practice import Practice
from game.ports import MemoryStorage, StorageError
from game.records.save import Save
from game.rules.match import Match
from game.storage.profile import Profile
from game.table.live import Sitting
from game.table.scene import Phase


class Storage(MemoryStorage):
    room = float("inf")

    def set(self, key, text):
        if sum(len(other) for name, other in self.items() if name != key) + len(text) > self.room:
            raise StorageError
        self[key] = text


class World:
    seconds, day = 1_800_000_000, date(2027, 1, 15)

    def new_seed(self):
        return "seed"

    def time(self):
        self.seconds += 1
        return self.seconds

    def today(self):
        return self.day


class Clock:
    def __init__(self):
        self.time, self.timers = 0.0, []

    def now(self):
        return self.time

    def later(self, seconds, action):
        timer = (self.time + seconds, action)
        self.timers.append(timer)
        return lambda: timer in self.timers and self.timers.remove(timer)

    def tick(self):
        self.time, action = self.timers.pop(0)
        action()

    def run(self):
        while self.timers:
            self.tick()


class Tab:
    """One tab of the game, seated at a match."""

    def __init__(self, storage=None, pace=INSTANT, auto_pass=True, tutor=False):
        self.storage = Storage() if storage is None else storage
        self.clock, self.pace, self.auto_pass, self.tutor = Clock(), pace, auto_pass, tutor
        self.notices, self.shown, self.was_overtaken = [], [], False
        self.profile = Profile(self.storage, World(), self.notices.append)

    def practice(self):
        self.profile.practice = Practice(self.profile.learning)
        return self.profile.practice

    def sit(self, hand=None, slot=None):
        """Take up the saved match, or a new one; `hand` replaces its first deal."""
        slot = slot or self.profile.own
        if hand:
            levels = ("casual",) * (len(hand.hands) - 1)
            slot.save(Save("seed", levels, Match(hand.deal.rules), hand))
        elif slot.load() is None:
            self.profile.begin_match()
        exercise = self.profile.practice.exercise if slot is self.profile.practice.slot else None
        self.sitting = Sitting(slot, slot.value, self, exercise)
        self.sitting.start()
        return self

    def show(self, scene, events):
        self.scene = scene
        self.shown.append((self.clock.time, scene, events))

    def hand_in(self):
        self.scene = self.sitting.scene

    def hand_ended(self, slot, save):
        self.profile.record(slot, save)

    def play_to(self, phase):
        self.act()
        while self.scene.phase is not phase:
            self.act()
        return self

    def overtaken(self):
        self.was_overtaken = True

    def act(self):
        """Make the player's next move, whatever it is, and let the bots answer."""
        self.clock.run()
        self.clock.time += 1
        if self.scene.phase is Phase.HAND_OVER:
            self.sitting.next_hand()
        elif self.scene.phase is Phase.EXCHANGE:
            self.sitting.confirm()
        elif move := self.scene.view.legal_moves()[0]:
            self.sitting.tap(move[0])
            self.sitting.confirm()
        else:
            self.sitting.pass_()
        self.clock.run()
