"""`top_rank`: the highest rank below the joker may end the trick, and answer any size."""

from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.effect import Effect
from game.rules.events import Ending, Event, TrickEnded
from game.rules.moves import Lay, Move
from game.rules.ranking import ranking, top_rank
from game.rules.switch import Choice, RuleGroup, Switch, Timing
from game.rules.trick import SeatMove, Trick, beaten_alone
from game.rules.words import N_, EventWords, Illustration, PageSpot, RulesPage, Text

if TYPE_CHECKING:
    from game.rules.options import Rules
    from game.rules.view import View


class _Closes(Effect):
    def closes(self, order: str, plays: tuple[SeatMove, ...]) -> Ending | None:
        return Ending.TOP_RANK if top_rank(order) in plays[-1].cards.shows else None


class _BeatsAll(_Closes):
    def trumps(self, order: str, trick: Trick, play: Move) -> bool:
        is_top = len(play) == 1 and play.rank == top_rank(order)
        return is_top and not any(rank in order[-2:] for rank in trick.top.shows)

    def task(self, view: "View", weakest: Move) -> Text | None:
        is_top = weakest.rank == top_rank(view.table.order)
        alone = is_top and len(weakest) < len(view.table.trick.top)
        return N_("One card of the top rank is enough to beat {play}.") if alone else None


def which_is_top(rules: "Rules") -> Text:
    usual, reversed_ = (Lay([Card(f"{top_rank(ranking(rules, r))}s")]) for r in (False, True))
    text = N_("The top rank here is {card}.").format(card=usual)
    if not (rules.revolution or rules.run_revolution or rules.jack_reverses):
        return text
    more = N_("While the order is reversed it is {card}.").format(card=reversed_)
    return Text("{text} {more}").format(text=text, more=more)


def _page(rules: "Rules") -> RulesPage:
    if rules.top_rank == "plain":
        return {}
    beaten = "Kc Kh" if rules.top_rank == "single" else "Kc"
    example = Illustration(f"{beaten}, {top_rank(ranking(rules))}s", N_("The trick ends at once."))
    meaning = SWITCH.choices[rules.top_rank].meaning
    return {PageSpot.OWN_SECTION: [meaning, which_is_top(rules), example]}


def _tells(event: Event, view: "View") -> EventWords | None:
    if not isinstance(event, TrickEnded) or event.ending is not Ending.TOP_RANK:
        return None
    text = N_("The top rank closes.")
    if beaten := beaten_alone(view.table.last_trick):
        text = N_("One card of the top rank beats {play}, and closes.").format(play=beaten)
    return EventWords(text, stamp=N_("Closed!"))


SWITCH: Switch[str] = Switch(
    "top_rank",
    N_("Top rank"),
    Timing.IN_PLAY,
    {
        "plain": Choice(N_("Plain"), N_("The highest rank below the joker has no special power.")),
        "closes": Choice(
            N_("Closes"),
            N_("A play of the top rank ends the trick."),
            _Closes(),
            tag=N_("Top rank closes"),
        ),
        "single": Choice(
            N_("Beats all"),
            N_("The top rank ends the trick, and one such card beats any lower group."),
            _BeatsAll(),
            tag=N_("Top rank beats all"),
        ),
    },
    topic=RuleGroup.POWERS,
    page=_page,
    tells=_tells,
)
