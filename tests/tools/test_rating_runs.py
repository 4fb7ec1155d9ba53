from game.formats.hand_code import read_code
from tools import rating_runs
from tools.rating_runs import RatingRun, Tables, played


def test_a_run_is_saved_as_codes_and_the_check_shares_no_deal_with_the_fit(tmp_path, monkeypatch):
    monkeypatch.setattr(rating_runs, "SAVED", tmp_path)
    monkeypatch.setattr(rating_runs, "HANDS", 3)
    runs = [RatingRun(purpose, Tables.DEFAULT, "beginner", 0) for purpose in ("fit", "check")]
    fit, check = map(played, runs)
    assert len({read_code(hand.code).deal for hand in fit + check}) == 6
    assert all([*read_code(hand.code).table.finished] == hand.order for hand in fit)
    monkeypatch.delattr(rating_runs, "play_hand")
    assert played(runs[0]) == fit
