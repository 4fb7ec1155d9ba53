"""A storage, a clock and a page for testing the flow of play with no browser."""

from datetime import date
from functools import cached_property

from game.local import LocalMatch
from game.match.kinds import DAILY, LINKED, OWN
from game.match.pace import INSTANT
from game.match.players import against
from game.match.state import MatchState
from game.ports import StorageError
from game.rules.match import ScoreSheet
from game.storage.merge import comparing, plan_import
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.storage.transfer import gathering, import_at_once
from game.table.scene import Phase
from game.tasks import finish


class Database(dict):
    blocked = full = False

    def reading(self, key):
        yield True
        if self.blocked:
            raise StorageError
        return self.get(key)

    def writing(self, texts, guard, expected):
        yield True
        if self.blocked or self.full:
            raise StorageError
        if written := self.get(guard) == expected:
            self.update(texts)
        yield True
        return written


class Storage(dict):
    room = float("inf")

    @cached_property
    def database(self):
        """That of the same browser."""
        return Database()

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)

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
        self.timers.sort(key=lambda timer: timer[0])
        due, action = self.timers.pop(0)
        self.time = max(self.time, due)
        action()

    def wait(self, seconds):
        until = self.time + seconds
        while any(due <= until for due, _ in self.timers):
            self.tick()
        self.time = until

    def run(self):
        while self.timers:
            self.tick()


class Tab:
    """One tab of the game, seated at a match."""

    def __init__(self, storage=None, pace=INSTANT, auto_pass=True, tutor=False, auto_cut=False):
        self.storage = Storage() if storage is None else storage
        self.clock, self.pace, self.auto_pass, self.tutor = Clock(), pace, auto_pass, tutor
        self.auto_cut = auto_cut
        self.notices, self.shown, self.moved_elsewhere, self.game = [], [], False, None
        self.profile = Profile(self.storage, self.storage.database, World(), self.notices.append)

    def sit(self, hand=None, at=None, players=None, **fields):
        """Sit `at` a recorder, or at the saved match, or a new one; `hand` replaces its deal."""
        if self.game:
            self.game.stop()
        if hand:
            players = players or against(("casual",) * (len(hand.hands) - 1))
            self.profile.own.save(
                MatchState("seed", players, ScoreSheet(hand.deal.rules), hand, **fields)
            )
        elif at is None and self.profile.own.load() is None:
            self.profile.begin_match()
        recorder = at or StoredMatch(self.profile, OWN)
        self.game = LocalMatch(recorder, recorder.load(), self.clock, self, self._stopped)
        self.table = self.game.table
        self.game.start()
        return self

    def sit_daily(self):
        self.profile.daily.begin()
        return self.sit(at=StoredMatch(self.profile, DAILY))

    def follow(self, **link):
        assert self.profile.follow_link(link)
        return self.sit(at=StoredMatch(self.profile, LINKED))

    def show(self, scene, events):
        self.scene = scene
        self.shown.append((self.clock.time, scene, events))

    def play_to(self, phase):
        for _ in range(10_000):
            self.act()
            if self.scene.phase is phase:
                return self
        raise AssertionError(f"The table is stuck at {self.scene.phase}.")

    def _stopped(self):
        self.moved_elsewhere = True

    def act(self):
        """Make the player's next move, whatever it is, and let the bots answer."""
        self.clock.run()
        self.clock.time += 1
        if self.scene.phase is Phase.HAND_OVER:
            self.table.next_hand()
        elif self.scene.phase is Phase.COVERED:
            self.table.reveal()
        elif self.scene.phase is Phase.EXCHANGE:
            self.table.confirm()
        elif move := self.scene.view.legal_moves()[0]:
            self.table.tap(move[0])
            self.table.confirm()
        else:
            self.table.pass_()
        self.clock.run()


def everything(profile):
    return finish(gathering(profile))[0]


def past_hands(profile):
    return [*everything(profile).hands]


def planned(profile, backup, **wishes):
    return plan_import(profile, backup, finish(comparing(profile, backup)), wishes)


def imported(profile, backup, **wishes):
    return import_at_once(profile, backup, finish(comparing(profile, backup)), wishes)
