"""The lessons: short positions, each with its moves written beforehand."""

from dataclasses import dataclass, replace

from game.features.coach.exercise import Exercise, played_out, read_held, set_position
from game.features.coach.hints import Hint
from game.features.coach.status import LessonStatus
from game.formats.fields import write_move
from game.rules.cards import Cards, as_move, ranks_of
from game.rules.hand import Hand
from game.rules.moves import Cut
from game.rules.options import PRESETS
from game.rules.titles import Titles
from game.rules.view import View

FIRST = "classic"
"""The preset of the lesson that teaches the game itself."""


@dataclass(frozen=True)
class LessonStep(Exercise):
    """One position of a lesson, and the moves that are to be made in it."""

    topic: str
    hands: str
    leader: int
    opening: str
    """The moves made before the player sits down."""
    script: str
    """The moves from there. The player's may be a choice, as in ``9/K``, or any, as in ``34/``."""
    titles: Titles | None = None
    preset: str = FIRST

    @property
    def start(self) -> Hand:
        dealt = set_position(self.hands, self.leader, self.titles, PRESETS[self.preset])
        return played_out(dealt, self.opening)

    def is_over(self, view: View) -> bool:
        return not self._coming(view)

    def ends_lesson(self, view: View) -> bool:
        return self is LESSONS[self.preset][-1] and self.is_over(view)

    def status(self, view: View) -> LessonStatus:
        own = sum(move.seat == view.seat for move in view.table.moves)
        return LessonStatus(self.is_over(view), True, self.topic, own)

    def hint(self, view: View) -> Hint:
        return Hint(read_held(self._coming(view)[0].split("/")[0], view))

    def allows(self, view: View, cards: Cards) -> bool:
        spellings = {ranks_of(cards) or "pass", write_move(as_move(cards)), ""}
        return not spellings.isdisjoint(self._coming(view)[0].split("/"))

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        cards = self.hint(hand.view(hand.turn or 0)).cards
        return hand, None if isinstance(cards, Cut) else cards

    def _coming(self, view: View) -> list[str]:
        """List the moves of the script that are still to be made."""
        return f"{self.opening} {self.script}".split()[view.move_count :]


def _lesson(preset: str, *steps: LessonStep) -> dict[str, tuple[LessonStep, ...]]:
    return {preset: tuple(replace(step, preset=preset) for step in steps)}


_ALL_PASS = "pass pass pass"
_WILD_PAIR = LessonStep("wild", "49K* 359T 356J 3677Q", 3, "77", f"9*/K* {_ALL_PASS}")

LESSONS = {
    **_lesson(
        FIRST,
        LessonStep("beating", "459K 3568 3468 3467", 3, "7", f"9/K {_ALL_PASS}"),
        LessonStep("groups", "4499K 358TJ 358TQ 36678", 3, "66", f"99 {_ALL_PASS}"),
        LessonStep("passing", "46A2 358K 357T 348Q", 3, "Q", f"pass K pass pass A/2 {_ALL_PASS}"),
        LessonStep("joker", "58Q* 3469T 3467J 3KKK7", 3, "KKK", "*"),
        LessonStep("going-out", "522 469J 378Q 36TK", 0, "", f"22 {_ALL_PASS} 5"),
        LessonStep("exchange", "367799Q 458TJKA 458TJQK 356TJ2*", 3, "2* K", "36/", (0, 1, 2, 3)),
    ),
    **_lesson(
        "tycoon",
        _WILD_PAIR,
        LessonStep("eight", "48Q 59K2 57JA 369T", 3, "6", "8 4"),
        LessonStep("spade", "3s6dTh 459K 47JA 569*", 3, "*", "3s"),
        LessonStep("revolution", "39999K 5TQ 46A 7J2", 0, "", f"9999 {_ALL_PASS} K T 6 pass 3"),
        LessonStep("bankruptcy", "4 569Q 67K 357A2", 3, "A2 K 56 4 7", "K", (1, 0, 2, 3)),
    ),
    **_lesson(
        "daifugo",
        LessonStep("run", "4h5h6h9cKd 379J 47TQ 359A", 0, "", f"4h-5h-6h {_ALL_PASS}"),
        LessonStep(
            "run-above",
            "4h5h6hJsQs*r 379K 47TA 3c4c5c9dTd",
            3,
            "3c-4c-5c",
            f"Js-Qs-*r/*r-Js-Qs {_ALL_PASS}",
        ),
        LessonStep("lock", "5cThKs 379Q 4h7cJd 6h9sAd", 2, "4h 6h", f"Th {_ALL_PASS}"),
        LessonStep("finish", "58 469J 379Q 36TK", 0, "", "8 5"),
    ),
    **_lesson(
        "oros",
        LessonStep("skip", "46K 357Q 35JA 467J", 3, "6", "6 pass pass"),
        LessonStep("master", "4c7h2d 356J 357Q 46KKK", 3, "KKK", "2d"),
        LessonStep("worst", "3467JQ 457JKA 356JQK 4567A2", 3, "A2 K", "34/", (0, 1, 2, 3)),
    ),
    **_lesson(
        "french-cut",
        LessonStep("or-nothing", "47K 359Q 357J 467T", 2, "7 7", f"7 {_ALL_PASS}"),
        LessonStep("cut", "4c9s9hKd 5d9c9dQc 36JJ 38TA", 1, "9c9d", "!9s9h"),
        LessonStep("two-closes", "52 469J 378Q 36TK", 3, "K", "2 5"),
    ),
    **_lesson(
        "wild",
        _WILD_PAIR,
        LessonStep("lone-joker", "47* 359Q 358J 46TA", 3, "A", f"* {_ALL_PASS}"),
        LessonStep("seating", "QQ* 359K 358J 46TTT", 3, "TTT", "QQ*"),
    ),
}
STEPS = LESSONS[FIRST]
