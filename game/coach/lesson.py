"""The first lesson: six short positions, each with its moves written beforehand."""

from dataclasses import dataclass

from game.coach.exercise import Exercise, held, played_out, set_position
from game.coach.guide import LessonStanding
from game.coach.hints import Hint
from game.rules.cards import Cards, ranks_of
from game.rules.hand import Hand
from game.rules.titles import Titles
from game.rules.view import View


@dataclass(frozen=True)
class Step(Exercise):
    topic: str
    hands: str
    leader: int
    opening: str
    """The moves made before the player sits down."""
    script: str
    """The moves from there. The player's may be a choice, as in ``9/K``, or any, as in ``34/``."""
    titles: Titles | None = None

    @property
    def start(self) -> Hand:
        return played_out(set_position(self.hands, self.leader, self.titles), self.opening)

    def is_over(self, view: View) -> bool:
        return not self._coming(view)

    def standing(self, view: View) -> LessonStanding:
        own = sum(move.seat == view.seat for move in view.table.moves)
        return LessonStanding(self.is_over(view), True, self.topic, own)

    def hint(self, view: View) -> Hint:
        return Hint(held(self._coming(view)[0].split("/")[0], view))

    def allows(self, view: View, cards: Cards) -> bool:
        return bool({ranks_of(cards) or "pass", ""} & set(self._coming(view)[0].split("/")))

    def reply(self, hand: Hand) -> tuple[Hand, Cards]:
        return hand, self.hint(hand.view(hand.turn or 0)).cards

    def _coming(self, view: View) -> list[str]:
        return f"{self.opening} {self.script}".split()[view.move_count :]


STEPS = (
    Step("beating", "459K 3568 3468 3467", 3, "7", "9/K pass pass pass"),
    Step("groups", "4499K 358TJ 358TQ 36678", 3, "66", "99 pass pass pass"),
    Step("passing", "46A2 358K 357T 348Q", 3, "Q", "pass K pass pass A/2 pass pass pass"),
    Step("joker", "58Q* 3469T 3467J 3KKK7", 3, "KKK", "*"),
    Step("going-out", "522 469J 378Q 36TK", 0, "", "22 pass pass pass 5"),
    Step("exchange", "367799Q 458TJKA 458TJQK 356TJ2*", 3, "2* K", "36/", (0, 1, 2, 3)),
)
