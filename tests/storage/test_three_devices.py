"""Three devices play, give up and merge matches in any order."""

from datetime import timedelta
from itertools import permutations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.features.daily.results import DAILY
from game.formats.hand_record import hand_id
from game.match.info import OWN
from game.rules.match import Length
from tests.fakes import World, everything, imported, past_hands, planned
from tests.storage.devices import Device

LENGTHS = Length("hands", 2), Length("points", 7)
"""Copies of a match for points can end at different hands."""
WHOLE_HAND = 10_000
DEVICE, KIND = st.integers(0, 2), st.sampled_from([OWN, OWN, DAILY])
MERGE = st.tuples(st.just("merge"), DEVICE, st.integers(1, 2), st.sampled_from([None, True, False]))
STEP = st.one_of(
    st.tuples(st.just("play"), DEVICE, KIND, st.sampled_from([3, 20])),
    st.tuples(st.just("finish_hands"), DEVICE, KIND, st.integers(1, 3)),
    MERGE,
    st.tuples(st.just("begin"), DEVICE, st.sampled_from(LENGTHS)),
    st.tuples(st.sampled_from(["hint", "sleep", "export"]), DEVICE),
    st.tuples(st.just("restore"), DEVICE, st.integers(0, 9)),
)


class Player:
    """Plays on three devices, and notes for each which hands and matches it should count."""

    def __init__(self):
        self.world = World()
        self.devices = [Device(name, self.world) for name in "abc"]
        self.hands, self.matches = [set(), set(), set()], [set(), set(), set()]
        self.files = []
        self.begin(0, LENGTHS[1])
        self.export(0)
        for at in (1, 2):
            self.restore(at, 0)

    def begin(self, at, length):
        self.devices[at].profile.begin_match(length)

    def sleep(self, _at):
        self.world.day += timedelta(1)

    def hint(self, at):
        device = self.devices[at]
        if (state := device.own.load()).hand.turn is not None:
            device.own.save(state.with_help())

    def play(self, at, kind, moves):
        device = self.devices[at]
        if kind is DAILY and not device.daily.unfinished():
            if device.daily.is_done(self.world.day):
                return
            device.daily.begin()
        state = device.play(kind, moves)
        if state.hand.turn is None:
            self.hands[at].add(hand_id(state.id, state.number))
        if state.is_over:
            self.matches[at].add(state.id)

    def finish_hands(self, at, kind, hands):
        for _ in range(hands):
            self.play(at, kind, WHOLE_HAND)

    def export(self, at):
        backup = everything(self.devices[at].profile)
        self.files.append((backup, {*self.hands[at]}, {*self.matches[at]}))

    def merge(self, at, offset, answer):
        self.export((at + offset) % 3)
        self.restore(at, -1, answer)

    def restore(self, at, number, answer=None):
        """Import a file, however old, and check that a second import would change nothing."""
        profile = self.devices[at].profile
        backup, hands, matches = self.files[number % len(self.files)]
        wishes = {} if answer is None else {kind.saved_as: answer for kind in (OWN, DAILY)}
        assert imported(profile, backup, **wishes)
        assert planned(profile, backup, **wishes).is_empty
        self.hands[at] |= hands
        self.matches[at] |= matches
        self.check_counts(at)

    def check_counts(self, at):
        device, hands = self.devices[at], self.hands[at]
        assert sorted(hand.id for hand in past_hands(device.profile)) == sorted(hands)
        record = device.record()
        assert (record.hands, record.matches) == (len(hands), len(self.matches[at]))


def merged(device, backups):
    """Give a copy's history after these imports, and the matches that met no other in a slot."""
    device, contested = device.copy(), set()
    for backup in backups:
        for one in planned(device.profile, backup).matches:
            mine = device.profile.match(one.kind).load()
            is_another = mine and mine.id != one.state.id
            if one.here or (is_another and (mine.is_over or one.state.is_over)):
                contested.add(one.kind.saved_as)
        assert imported(device.profile, backup)
    whole = everything(device.profile)
    matches = {
        slot: (state.id, state.sheet, state.hand, state.assisted)
        for slot, state in whole.matches.items()
        if slot not in contested
    }
    return (whole.hands, whole.documents, device.record()), matches


@settings(max_examples=20)
@given(st.lists(STEP, min_size=6, max_size=20))
@example([("finish_hands", at, kind, 3) for at in range(3) for kind in (OWN, DAILY)])
@example([("hint", 1), *(("finish_hands", at, OWN, 3) for at in range(3))])
def test_merging_is_idempotent_in_any_order_and_counts_everything_once(steps):
    player = Player()
    for name, *terms in steps:
        getattr(player, name)(*terms)
    backups = [everything(device.profile) for device in player.devices]
    ends = [
        merged(player.devices[first], [backups[at] for at in others])
        for first, *others in permutations(range(3))
    ]
    history = hands, _documents, record = ends[0][0]
    assert all(other == history for other, _matches in ends)
    assert sorted(hand.id for hand in hands) == sorted(set().union(*player.hands))
    assert (record.hands, record.matches) == (len(hands), len(set().union(*player.matches)))
    for slot in (OWN.saved_as, DAILY.saved_as):
        alone = [matches[slot] for _history, matches in ends if slot in matches]
        assert len(alone) < len(ends) or all(state == alone[0] for state in alone)
