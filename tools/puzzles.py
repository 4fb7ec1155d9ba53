"""Generate the puzzles, and write them to the file that the game reads."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log2

from game.bots.levels import choose
from game.coach.certainty import Certainty, after
from game.coach.facts import split_by
from game.coach.puzzles import DIFFICULTIES, FILE, STEPS, THEMES, Attempt, Puzzle, start_of
from game.coach.reasons import Why, reason_for
from game.rules.cards import JOKER, RANKS, Cards, ranks_of
from game.rules.play import Play
from game.rules.view import View

_COUNT = 240
_LARGEST_SHARE = 0.27
"""No theme has more of the puzzles than this."""
_MOST_STEPS = 1500
"""A proof must be this short for a phone to answer at once."""
_RANKS_HELD = (2, 3, 3, 4, 4, 4, 5)


def shape(position: str) -> str:
    """Give what is left of a position when the ranks are closed up and the opponents pooled."""
    view = start_of(position).view(0)
    own, top, unseen = ranks_of(view.hand), ranks_of(view.table.trick.top), view.unseen()
    counts = [(own.count(rank), top.count(rank), unseen[rank]) for rank in RANKS]
    return str([*(count for count in counts[:-1] if any(count)), counts[-1]])


def _candidates(rng: random.Random) -> Iterator[str]:
    def written(ranks: list[str]) -> str:
        return "".join(sorted(ranks, key=RANKS.index))

    while True:
        ranks = rng.sample(RANKS, rng.choice(_RANKS_HELD))
        own = [r for r in ranks for _ in range(1 if r == JOKER else rng.choice((1, 1, 2, 2, 3)))]
        left = list((Counter(RANKS[:-1] * 4 + JOKER * 2) - Counter(own)).elements())
        rank = rng.choice(RANKS[:-2])
        top = [rank] * min(rng.choice((0, 0, 1, 1, 2)), left.count(rank))
        left = list((Counter(left) - Counter(top)).elements())
        sizes = [rng.choice((1, 2, 2, 3, 3, 4)) for _ in range(3)]
        unseen = rng.sample(left, sum(sizes))
        rivals = [unseen[a:b] for a, b in pairwise((0, sizes[0], -sizes[2], None))]
        rivals[2] += top
        yield " ".join(map(written, (own, *rivals, top))).strip()


def _theme(view: View, move: Cards) -> str:
    if not move:
        return "wait"
    if Play(move).rank == JOKER:
        return "joker"
    if split_by(view, move):
        return "split"
    reason = reason_for(view, move)
    return "control" if reason and reason.why is Why.UNANSWERABLE else "bait"


def _hardness(position: str, steps: int) -> float:
    """Add the bits of luck that random play would need to those of the proof's length."""
    attempt = Attempt(Puzzle(position, "", ""))
    hand, bits = attempt.start, log2(steps) / 2
    certainty = Certainty(hand.view(0), STEPS)
    while not hand.table.finished:
        if hand.turn == 0:
            winning = certainty.winning_moves(hand.view(0))
            bits += log2(len(hand.view(0).legal_moves()) / len(winning))
            cards = winning[0]
        else:
            hand, cards = attempt.reply(hand)
        hand = hand.apply(cards)[0]
    return bits


def generate(count: int, seed: str = "puzzles") -> list[Puzzle]:
    found: list[tuple[float, str, str]] = []
    shapes: set[str] = set()
    wanted = Counter(dict.fromkeys(THEMES, ceil(count * _LARGEST_SHARE)))
    for position in _candidates(random.Random(seed)):
        view = start_of(position).view(0)
        certainty = Certainty(view, _MOST_STEPS)
        if not certainty.holds(view) or certainty.holds(after(view, choose("casual", view))):
            continue
        winning = certainty.winning_moves(view)
        themes = {_theme(view, move) for move in winning}
        if len(themes) != 1 or certainty.steps_taken > _MOST_STEPS or shape(position) in shapes:
            continue
        if wanted[theme := themes.pop()]:
            wanted[theme] -= 1
            shapes.add(shape(position))
            found.append((_hardness(position, certainty.steps_taken), position, theme))
        if len(found) == count:
            break
    return [
        Puzzle(position, DIFFICULTIES[number * len(DIFFICULTIES) // len(found)], theme)
        for number, (_, position, theme) in enumerate(sorted(found))
    ]


def main() -> None:
    argparse.ArgumentParser(prog="python3 -m tools.puzzles", description=__doc__).parse_args()
    puzzles = generate(_COUNT)
    FILE.write_text("".join(f"{' '.join(puzzle)}\n" for puzzle in puzzles))
    print(f"Wrote {len(puzzles)} puzzles to {FILE}.")


if __name__ == "__main__":
    main()
