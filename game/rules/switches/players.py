"""`players`: how many sit at the table. `game.rules.titles` has what follows from that."""

from typing import TYPE_CHECKING

from game.rules.switch import Acts, Choice, Switch
from game.rules.titles import Title, gift_size
from game.rules.words import N_, Page, Spot, Text

if TYPE_CHECKING:
    from game.rules.options import Rules


def _page(rules: "Rules") -> Page:
    text = N_("{worker} gives {minister} their highest card, and gets any one back.")
    second = text.format(worker=Title.WORKER, minister=Title.MINISTER)
    return {Spot.GIFTS: [second]} if gift_size(1, rules.players) else {}


SWITCH = Switch(
    "players",
    None,
    Acts.BETWEEN_HANDS,
    {n: Choice(Text(str(n)), Text(str(n))) for n in (4, 3, 5, 6, 7, 8)},
    page=_page,
)
