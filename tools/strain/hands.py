"""Bots of every level under random rules: no illegal move, lost card or endless hand."""

import random
from multiprocessing import Pool

from game.bots.levels import LEVELS, choose
from game.rules.errors import IllegalMoveError
from game.rules.pack import pack
from tools.random_play import random_rules, random_start
from tools.strain.faults import FaultError, require

_WEIGHTS = (8, 8, 1, 1)
"""The two levels that search are the slowest by far."""


def play(seed: str) -> int:
    rng = random.Random(seed)
    rules = random_rules(rng)
    hand, cards = random_start(rules, seed), sorted(pack(rules))
    levels = rng.choices(list(LEVELS), _WEIGHTS, k=rules.players)
    where = f"hand {seed}, {rules}, {levels}"
    while (seat := hand.turn) is not None:
        try:
            hand, _ = hand.apply(choose(levels[seat], hand.view(seat)))
        except IllegalMoveError as error:
            raise FaultError(f"{where}: {error}") from error
        require(len(hand.moves) <= len(cards) * rules.players, f"{where}: it does not end")
    places = (*hand.hands, *(move.cards for move in hand.table.moves))
    require(sorted(card for some in places for card in some) == cards, f"{where}: a card is lost")
    require(sorted(hand.table.finished) == list(range(rules.players)), f"{where}: a place is lost")
    return len(hand.moves)


def run(count: int, seed: int) -> str:
    with Pool() as pool:
        moves = sum(pool.imap_unordered(play, (f"{seed}/{n}" for n in range(count)), 20))
    return f"{count:,} hands and {moves:,} moves, with no fault."
