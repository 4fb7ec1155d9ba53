"""Plays hands, asks the coach all that a player could, and has every claim checked."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

from game.bots.levels import LEVELS, choose, cuts
from game.features.coach.contrast import promise, reasons
from game.features.coach.grades import Judgement, MistakeKind, judge
from game.features.coach.hints import Hint, explain, hint
from game.features.coach.reasons import Reason
from game.features.coach.weighing import can_weigh, weigh
from game.features.coach.words.advice import advice_text, hint_text, why_not_text
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS, as_move
from game.rules.hand import Hand
from game.rules.moves import Move
from game.rules.options import CHOICES, PRESETS, Rules
from game.rules.view import View
from tools.claims.checker import Checker, Finding
from tools.claims.mistakes import is_mistake_named_well
from tools.random_play import random_move, random_start

_AT_RANDOM = 0.15
"""The share of the pupil's moves that are drawn at random."""
_RIVALS = ("beginner", "casual")


def table_for(number: int) -> Rules:
    """Go through every preset at every size. Some tables take 32 cards, or two packs early."""
    sizes, presets = sorted(map(int, CHOICES["players"])), list(PRESETS.values())
    # The three lengths have no common factor, so that every combination comes in turn.
    rules = presets[number % len(presets)]
    changes = ({}, {"pack": 32}, {}, {"packs": 2}, {})[number % 5]
    return rules.with_changes(changes).for_players(sizes[number % len(sizes)]).effective


@dataclass
class Tally:
    """What was found in some hands."""

    counts: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    """How often each kind of claim was checked."""
    failures: list[str] = field(default_factory=list)

    def __add__(self, other: "Tally") -> "Tally":
        failures = self.failures + other.failures
        return Tally(self.counts + other.counts, self.kinds + other.kinds, failures)


class _Audit:
    """Checks what the coach says to one seat during one hand."""

    def __init__(self, number: int, rules: Rules) -> None:
        self.tally, self._number, self._rng = Tally(), number, random.Random(number)
        self._seat = self._rng.randrange(rules.players)
        self._level, self._checker = self._rng.choice(list(LEVELS)), Checker(self._seat)
        self._rivals = [self._rng.choice(_RIVALS) for _ in range(rules.players)]
        self._names = Names(Settings(), me=self._seat)

    def play(self, hand: Hand) -> None:
        while (turn := hand.turn) is not None and hand.hands[self._seat]:
            cutting, view = hand.cutting(), hand.view(self._seat)
            if cutting and cutting.seat != self._seat and self._rng.random() < 0.5:
                move: Move = cutting.cards
            elif turn == self._seat or (view.cut() and not hand.table.trick.passed):
                move = self._pupils_move(hand, view)
            else:
                move = PASS
            if not move and turn != self._seat:
                move = choose(self._rivals[turn], hand.view(turn))
            hand = hand.apply(move)[0]

    def _pupils_move(self, hand: Hand, view: View) -> Move:
        rng = self._rng
        if view.turn == view.seat and not view.has_choice:
            return choose(self._level, view)
        options = None if view.gift or not can_weigh(view) else weigh(view)
        if rng.random() < _AT_RANDOM:
            move = self._any_move(hand, view)
        elif options and self._level == "expert":
            move = options[0].cards
        elif not (move := cuts(self._level, view) or PASS) and view.turn == view.seat:
            move = choose(self._level, view)

        advice = explain(view, options) if options else hint(view)
        self._count("hints", "hints with a reason" * bool(advice.reason))
        self._check(hand, advice.reason)
        self._read(hand, hint_text(view, advice, self._names))
        if can_weigh(view):
            self._judge(hand, made := judge(view, move, options), advice)
            if made.grade:
                self._count("mistakes", "mistakes with a reason" * bool(made.reason))
            if (other := self._any_move(hand, view)) != made.played.cards:
                self._judge(hand, judge(view, other, options), advice)
        return move

    def _any_move(self, hand: Hand, view: View) -> Move:
        return random_move(hand, self._rng) if view.gift else self._rng.choice(view.choices())

    def _judge(self, hand: Hand, judgement: Judgement, advice: Hint) -> None:
        """Check all that a warning, a retry, a review or “Why not…?” may say of a move."""
        view, best, played = judgement.view, judgement.best, judgement.played
        made, advised = (self._checker.tried(hand, as_move(o.cards)) for o in (played, best))
        if best.cards != advice.cards:
            self._check(hand, judgement.hint().reason)
        for reason in reasons(view, best, played) if best != played else ():
            self._check(hand, reason)
        if not judgement.grade:
            # With no mistake in the hand, the key moment sets a move against the next below it.
            lower = [option for option in judgement.options if option.points < played.points]
            if worse := max(lower, key=lambda option: option.points, default=None):
                self._check(hand, next(reasons(view, played, worse), None))

        if judgement.mistake is MistakeKind.MISSED_WAY_OUT:
            self._check(
                hand, Reason(promise(view, best.cards), better=advised.move, worse=made.move)
            )
        elif kind := judgement.mistake:
            self._note(hand, is_mistake_named_well(kind, made, advised), (kind, made.move))
        if judgement.is_hopeless or (made.is_doomed and not played.certain):
            is_right = made.is_doomed and bool(judgement.is_hopeless or judgement.grade)
            self._note(hand, is_right and not judgement.is_best, ("verdict", made.move))
        self._read(hand, *(say(judgement, self._names) for say in (why_not_text, advice_text)))

    def _check(self, hand: Hand, reason: Reason | None) -> None:
        if reason:
            self.tally.kinds[reason.kind.name] += 1
            self._record(hand, self._checker.check(hand, reason), reason)

    def _note(self, hand: Hand, is_true: bool, claim: object) -> None:
        self._record(hand, Finding.TRUE if is_true else Finding.FALSE, claim)

    def _record(self, hand: Hand, finding: Finding, claim: object) -> None:
        self._count("claims", finding.value)
        if finding is not Finding.TRUE:
            self._fail(hand, f"{finding.value}: {claim}")

    def _read(self, hand: Hand, *page: str) -> None:
        sentences = re.split(r"(?<=[.!:]) ", " ".join(page).strip())
        if len(set(sentences)) < len(sentences):
            self._count("said twice")
            self._fail(hand, f"said twice: {page}")

    def _count(self, *names: str) -> None:
        self.tally.counts.update(filter(None, names))

    def _fail(self, hand: Hand, text: str) -> None:
        self.tally.failures.append(f"hand {self._number}, move {len(hand.moves)}, {text}")


def audit(number: int, rules: Rules | None = None) -> Tally:
    """Check one hand, whose table, deal, pupil and rivals all follow from its `number`."""
    rules = rules or table_for(number)
    checking = _Audit(number, rules)
    checking.play(random_start(rules, f"reasons/{number}"))
    return checking.tally
