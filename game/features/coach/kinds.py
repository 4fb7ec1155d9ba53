"""The kinds of match that are never stored or counted."""

from game.match.info import MatchKind

PRACTICE = MatchKind("practice", is_one_hand=True)
EXERCISE = MatchKind("exercise", allows_undo=False, is_one_hand=True)
