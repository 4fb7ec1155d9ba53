"""Generate the puzzles, and write them to the files that the game reads."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log2

from game.bots.levels import choose, cuts
from game.features.coach.facts import MoveFacts, split_by
from game.features.coach.puzzles import (
    DIFFICULTIES,
    FILE,
    RULE_FILE,
    RULE_THEMES,
    STEPS,
    THEMES,
    Puzzle,
    PuzzleAttempt,
    start_of,
)
from game.features.coach.solver import EndgameSolver, after
from game.rules.cards import JOKER, RANKS, SUITS, Card, Cards, as_move, in_order, ranks_of, without
from game.rules.moves import Lay
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.rules.view import View

_COUNT, _FOR_EACH_RULE = 240, 6
_LARGEST_SHARE = 0.27
"""No theme has more of the puzzles than this."""
_MOST_STEPS = 1500
"""A proof must be this short for a phone to answer at once."""
_MOST_RULE_STEPS = 600
_RANKS_HELD = (2, 3, 3, 4, 4, 4, 5)


def shape(position: str) -> str:
    """Give what is left of a position when the ranks are closed up and the opponents pooled."""
    view = start_of(position).view(0)
    own, top, unseen = ranks_of(view.hand), ranks_of(view.table.trick.top), view.unseen()
    counts = [(own.count(rank), top.count(rank), unseen[rank]) for rank in RANKS]
    return str([view.rules, *(count for count in counts[:-1] if any(count)), counts[-1]])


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


def _seeds(rule: str, rng: random.Random) -> tuple[Cards, Cards]:
    """Give cards for the player and for the opponents with which `rule` has a chance to matter."""
    suit, start, split = rng.choice(SUITS), rng.randrange(10), rng.randint(1, 3)
    four = tuple(RANKS[9 + start % 4] + one for one in rng.sample(SUITS, 4))
    low, *high = (RANKS[at] + suit for at in sorted(rng.sample(range(13), 3)))
    seeds: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
        "wild": (("*r",), ()),
        "runs": (tuple(rank + suit for rank in RANKS[start : start + rng.choice((3, 3, 4))]), ()),
        "suit_lock": (tuple(high), (low,)),
        "eight_closes": (("8" + suit,), ()),
        "spade_three": (("3s",), ("*r",)) if split > 1 else (("*r",), ("3s",)),
        "master_card": (("2d",), ()),
        "cut_in": (four[:3], four[3:]) if split > 1 else (four[:2], four[2:]),
        "jack_reverses": (("J" + suit,), ()),
        "threes": (("3" + suit,), ()),
    }
    mine, theirs = seeds.get(rule, ((), ()))
    return tuple(map(Card, mine)), tuple(map(Card, theirs))


def _rule_candidates(rule: str, rng: random.Random) -> Iterator[str]:
    while True:
        own, unseen = _seeds(rule, rng)
        left = without(pack(CLASSIC), own + unseen)
        for rank in rng.sample(RANKS[:-1], rng.choice((2, 3, 3, 4))):
            group = [card for card in left if card.rank == rank]
            own += tuple(rng.sample(group, min(len(group), rng.choice((1, 1, 1, 2, 2)))))
        sizes, led = [rng.choice((1, 2, 2, 3, 3)) for _ in range(3)], rng.choice((0, 1))
        top = unseen if rule == "suit_lock" else ()
        led = len(top) or led
        unseen += tuple(rng.sample(without(left, own), sum(sizes) + led - len(unseen)))
        unseen = (*rng.sample(without(unseen, top), len(unseen) - len(top)), *top)
        # Opponents cut only in their turn, which is no loss to them while it is the player's play.
        if len(own) <= 7 and max(Counter(ranks_of(unseen)).values()) < len(SUITS):
            rivals = [unseen[a:b] for a, b in pairwise((0, sizes[0], sum(sizes[:2]), None))]
            hands = (own, *rivals, unseen[len(unseen) - led :])
            yield f"{rule}: {' '.join(''.join(in_order(cards)) for cards in hands)}".strip()


def turns_on_its_rule(position: str) -> bool:
    """Tell whether every winning first move is illegal, or loses, under Classic alone."""

    def winning(text: str) -> set[Cards]:
        view = start_of(text).view(0)
        return set(map(in_order, EndgameSolver(view, STEPS).winning_moves(view)))

    return winning(position).isdisjoint(winning(position.partition(": ")[2]))


def casuals_move(view: View) -> Cards:
    return cuts("casual", view) or choose("casual", view)


def _theme(view: View, move: Cards) -> str:
    if not move:
        return "wait"
    if Lay(move).rank == JOKER:
        return "joker"
    if split_by(view, move):
        return "split"
    return "control" if MoveFacts(view, move).keeps_lead else "bait"


def _hardness(position: str, steps: int) -> float:
    """Add the bits of luck that random play would need to those of the proof's length."""
    attempt = PuzzleAttempt(Puzzle(position, "", ""))
    hand, bits = attempt.start, log2(steps) / 2
    solver = EndgameSolver(hand.view(0), STEPS)
    while not hand.table.finished:
        if hand.turn == 0:
            winning = solver.winning_moves(hand.view(0))
            bits += log2(len(hand.view(0).choices()) / len(winning))
            cards = winning[0]
        else:
            hand, reply = attempt.reply(hand)
            cards = (hand.view(0).cut() or ()) if reply is None else reply
        hand = hand.apply(as_move(cards))[0]
    return bits


def generate(count: int) -> list[Puzzle]:
    found: list[tuple[float, str, str]] = []
    shapes: set[str] = set()
    wanted = Counter(dict.fromkeys(THEMES, ceil(count * _LARGEST_SHARE)))
    for position in _candidates(random.Random("puzzles")):
        view = start_of(position).view(0)
        solver = EndgameSolver(view, _MOST_STEPS)
        if not solver.holds(view) or solver.holds(after(view, choose("casual", view))):
            continue
        winning = solver.winning_moves(view)
        themes = {_theme(view, move) for move in winning}
        if len(themes) != 1 or solver.steps_taken > _MOST_STEPS or shape(position) in shapes:
            continue
        if wanted[theme := themes.pop()]:
            wanted[theme] -= 1
            shapes.add(shape(position))
            found.append((_hardness(position, solver.steps_taken), position, theme))
        if len(found) == count:
            break
    return _graded(found)


def generate_for(rule: str, count: int) -> list[Puzzle]:
    found: dict[str, tuple[float, str, str]] = {}
    for position in _rule_candidates(rule, random.Random(rule)):
        view = start_of(position).view(0)
        solver = EndgameSolver(view, _MOST_RULE_STEPS)
        # The play to beat must not have ended its trick, with the rule or without it.
        if not view.has_choice or JOKER in ranks_of(view.table.trick.top):
            continue
        if not solver.holds(view) or solver.holds(after(view, casuals_move(view))):
            continue
        is_narrow = len(solver.winning_moves(view)) <= min(2, len(view.choices()) // 2)
        if is_narrow and solver.steps_taken <= _MOST_RULE_STEPS and turns_on_its_rule(position):
            hardness = _hardness(position, solver.steps_taken)
            found.setdefault(shape(position), (hardness, position, rule))
        if len(found) == count:
            break
    return _graded(list(found.values()))


def _graded(found: list[tuple[float, str, str]]) -> list[Puzzle]:
    return [
        Puzzle(position, DIFFICULTIES[number * len(DIFFICULTIES) // len(found)], theme)
        for number, (_, position, theme) in enumerate(sorted(found))
    ]


def _with_rules() -> list[Puzzle]:
    puzzles = (puzzle for rule in RULE_THEMES for puzzle in generate_for(rule, _FOR_EACH_RULE))
    return sorted(puzzles, key=lambda puzzle: DIFFICULTIES.index(puzzle.difficulty))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.puzzles", description=__doc__)
    parser.add_argument("set", choices=("classic", "rules"))
    classic = parser.parse_args().set == "classic"
    file, puzzles = (FILE, generate(_COUNT)) if classic else (RULE_FILE, _with_rules())
    file.write_text("".join(f"{' '.join(puzzle)}\n" for puzzle in puzzles))
    print(f"Wrote {len(puzzles)} puzzles to {file}.")


if __name__ == "__main__":
    main()
