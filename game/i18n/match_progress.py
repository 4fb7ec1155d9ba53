"""How far a saved match has got, for the buttons that go on with it."""

from game.i18n.language import _
from game.i18n.names import level_name, point_count
from game.match.players import is_shared, people, table_level
from game.match.state import MatchState


def hand_in_play(saved: MatchState) -> str:
    return _("Hand {n}").format(n=len(saved.sheet.results) + 1)


def progress(saved: MatchState) -> str:
    where = [hand_in_play(saved)]
    if is_shared(saved.players):
        where.append(level_name(table_level(saved.players)))
    elif saved.sheet.length.scored:
        where.append(point_count(saved.score_sheet.scores()[people(saved.players)[0]]))
    return " · ".join(where)
