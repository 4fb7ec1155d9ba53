from game.rules.match import Length, ScoreSheet

IN_ORDER, SWAPPED = (0, 1, 2, 3), (1, 0, 2, 3)


def test_points_run_from_four_to_one_and_add_up():
    assert ScoreSheet(results=((2, 0, 3, 1), IN_ORDER)).scores() == (7, 4, 6, 3)


def test_the_match_ends_when_someone_reaches_the_target():
    assert ScoreSheet(results=(IN_ORDER,) * 7).winners() == ()
    assert ScoreSheet(results=(IN_ORDER,) * 8).winners() == (0,)


def test_a_tie_at_the_top_plays_another_hand():
    tied = ScoreSheet(length=Length("points", 7), results=(IN_ORDER, SWAPPED))
    assert tied.winners() == ()
    assert tied.after(SWAPPED).winners() == (1,)


def test_in_a_set_number_of_hands_a_tie_stands():
    match = ScoreSheet(length=Length("hands", 2), results=(IN_ORDER,))
    assert match.winners() == ()
    assert match.after(SWAPPED).winners() == (0, 1)


def test_a_match_with_no_score_has_no_end():
    match = ScoreSheet(length=Length("endless"), results=(IN_ORDER,) * 50)
    assert (match.scores(), match.winners()) == ((0, 0, 0, 0), ())


def test_titles_come_from_the_last_hand():
    assert ScoreSheet(results=(IN_ORDER, (2, 0, 3, 1))).next_titles() == (1, 3, 0, 2)
