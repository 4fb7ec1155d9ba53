"""Devices on which every seat plays at random, which is quicker than a table with bots."""

import random
from dataclasses import replace

from game.features.profile.record import count_record
from game.rules.cards import in_order
from game.storage.recorder import StoredMatch
from game.tasks import finish
from tests.fakes import Storage, Tab, World


class Device(Tab):
    """Devices that are given one world share its clock. Each makes moves of its own."""

    def __init__(self, name, world=None, storage=None):
        self.world, self._random = world or World(), random.Random(name)
        super().__init__(storage, world=self.world)

    def copy(self):
        storage, database = Storage(self.storage), self.storage.database
        storage.database.hands, storage.database.texts = dict(database.hands), dict(database.texts)
        return Device("copy", self.world, storage)

    def play(self, kind, moves):
        """Deal if a hand is due, and make so many moves, or as many as end the hand."""
        recorder = StoredMatch(self.profile, kind)
        if (state := recorder.load()).hand.turn is None and not state.is_over:
            state = state.next_hand()
            assert recorder.record(state)
        hand = state.hand
        while hand.turn is not None and len(hand.moves) < len(state.hand.moves) + moves:
            hand, _ = hand.apply(self._any_move(hand.view(hand.turn)))
        state = replace(state, hand=hand)
        assert recorder.record(state)
        return state

    def _any_move(self, view):
        if not view.gift:
            return self._random.choice(view.legal_moves())
        if view.gift.forced:
            return view.gift.default(view.rules, view.hand)
        return view.move_with(in_order(self._random.sample(view.hand, view.gift.count)))

    def play_hands(self, kind, hands):
        for _ in range(hands):
            self.play(kind, 10_000)
        return self.profile.match(kind).load()

    def record(self):
        return finish(count_record(self.profile, finish(self.profile.history.open())))
