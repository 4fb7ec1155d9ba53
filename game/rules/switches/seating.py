"""`seating`: after each hand the players change chairs, by their titles."""

from game.rules.effect import Effect
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.words import N_, EventWords

MOVED = EventWords(N_("Everyone changes seats by title."))


class _ByTitle(Effect):
    def seats(self, finished: tuple[int, ...]) -> tuple[int, ...] | None:
        return finished


SWITCH: Switch[str] = Switch(
    "seating",
    N_("Seats"),
    Timing.BETWEEN_HANDS,
    {
        "fixed": Choice(N_("Fixed"), N_("Everyone keeps their seat.")),
        "by_title": Choice(
            N_("By title"),
            N_(
                "After each hand the players change seats, so that play "
                "runs from first place to last."
            ),
            _ByTitle(),
            tag=N_("Seats by title"),
        ),
    },
    topic=RuleGroup.LEADS,
)
