"""The order in which a match's players are listed."""

from game.table.standings import ShownPlayer, by_points, standings


def test_equal_scores_go_by_seat_with_the_players_own_first():
    scores = (7, 9, 7, 7)
    assert by_points(scores) == [1, 0, 2, 3]
    assert by_points(scores, own=3) == [1, 3, 0, 2]
    players = [ShownPlayer(name, "", "", name == "d") for name in "abcd"]
    rows = [(row.who.name, row.place) for row in standings(players, scores)]
    assert rows == [("b", 0), ("d", 1), ("a", 1), ("c", 1)]
