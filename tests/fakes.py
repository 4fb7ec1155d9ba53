"""A storage, a clock and a page for testing the flow of play with no browser."""

from datetime import UTC, date, datetime
from functools import cached_property
from itertools import count

from game.features import load_features
from game.features.coach.table_coach import TableCoach
from game.features.daily.results import DailyDeals
from game.formats.backup import read_backup
from game.local import LocalMatch
from game.match.ids import new_id
from game.match.info import LINKED, OWN
from game.match.pace import INSTANT
from game.match.players import against
from game.match.state import MatchState
from game.ports import StorageError
from game.rules.match import ScoreSheet
from game.storage.merge import backup_formats, compare, plan_import
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.storage.transfer import export, import_at_once
from game.table.scene import Phase
from game.tasks import finish, pause


class Database:
    """Pauses around each step, as the browser's does, so that a test can stop a tab there."""

    blocked = full = False

    def __init__(self):
        self.hands, self.texts = {}, {}

    async def _reach(self):
        await pause()
        if self.blocked:
            raise StorageError

    async def _in_order(self):
        await self._reach()
        return sorted(self.hands.values(), key=lambda row: (row.time, row.id))

    async def rows(self, ids):
        await self._reach()
        return [self.hands[id_] for id_ in ids if id_ in self.hands]

    async def rows_after(self, time, id_, count):
        return [row for row in await self._in_order() if (row.time, row.id) > (time, id_)][:count]

    async def latest_rows(self, count, category=""):
        return [row for row in await self._in_order() if category in ("", row.category)][-count:]

    async def text(self, key):
        await self._reach()
        return self.texts.get(key)

    async def keys(self):
        await self._reach()
        return sorted(self.texts)

    async def write(self, rows, texts, guard=None):
        await self._reach()
        if self.full:
            raise StorageError
        if written := not guard or self.texts.get(guard[0]) == guard[1]:
            self.hands |= {row.id: row for row in rows}
            self.texts = {
                key: text for key, text in (self.texts | texts).items() if text is not None
            }
        await pause()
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

    def __init__(self, device=""):
        """The first seed of the device without a name is "seed". No two seeds are the same."""
        self._seeds = (f"seed{device}{number or ''}" for number in count())

    def new_seed(self):
        return next(self._seeds)

    def time(self):
        self.seconds += 1
        return self.seconds

    def today(self):
        return self.day

    def day_of(self, time):
        return datetime.fromtimestamp(time, UTC).date()


class Clock:
    def __init__(self):
        self.time, self.timers = 0.0, []

    def now(self):
        return self.time

    def later(self, seconds, action):
        timer = (self.time + seconds, action)
        self.timers.append(timer)
        return lambda: timer in self.timers and self.timers.remove(timer)

    def spawn(self, work, wanted=lambda: True):
        def step():
            try:
                work.send(None) if wanted() else work.close()
            except StopIteration:
                return
            if work.cr_frame:
                self.later(0, step)

        self.later(0, step)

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

    coach = TableCoach()

    def __init__(
        self, storage=None, pace=INSTANT, auto_pass=True, tutor=False, auto_cut=False, world=None
    ):
        self.storage = Storage() if storage is None else storage
        self.clock, self.pace, self.auto_pass, self.tutor = Clock(), pace, auto_pass, tutor
        self.auto_cut = auto_cut
        self.notices, self.shown, self.moved_elsewhere, self.game = [], [], False, None
        self.profile = Profile(
            self.storage,
            self.storage.database,
            world or World(),
            self.notices.append,
            load_features(),
        )
        self.own, self.daily = self.profile.match(OWN), DailyDeals(self.profile)

    def sit(self, hand=None, at=None, players=None, **fields):
        """Sit `at` a recorder, or at the saved match, or a new one; `hand` replaces its deal."""
        if self.game:
            self.game.stop()
        if hand:
            players = players or against(("casual",) * (len(hand.hands) - 1))
            fields = {"id": new_id(self.profile.world)} | fields
            self.own.save(MatchState("seed", players, ScoreSheet(hand.deal.rules), hand, **fields))
        elif at is None and self.own.load() is None:
            self.profile.begin_match()
        recorder = at or StoredMatch(self.profile, OWN)
        self.game = LocalMatch(recorder, recorder.load(), self.clock, self, self._stopped)
        self.table = self.game.table
        self.game.start()
        return self

    def sit_daily(self, day=None):
        return self.sit(at=StoredMatch(self.profile, self.daily.begin(day)))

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


def read(profile, text):
    return finish(read_backup(text.encode(), backup_formats(profile)))


def everything(profile):
    """Give a profile's backup, as another device would read it."""
    return read(profile, finish(export(profile))[0])


def past_hands(profile):
    return [*everything(profile).hands]


def planned(profile, backup, **wishes):
    return plan_import(profile, backup, finish(compare(profile, backup)), wishes)


def imported(profile, backup, **wishes):
    return import_at_once(profile, backup, finish(compare(profile, backup)), wishes)
