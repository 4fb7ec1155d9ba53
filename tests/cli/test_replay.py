import pytest

from game.cli.main import main
from tools.bootstrap import ROOT

EXAMPLES = ROOT / "docs" / "examples"


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("whole-hand", ["Seat 1 gives 2c *b to seat 2", "1. Seat 2, President: +4"]),
        ("reparto", ["Seat 0: Ah Ad Kh 7d 5c", "Seat 1 plays Jh", "Seat 2 plays Qc"]),
        ("donne", ["Rules: French table", "Seat 0: As Kh Kc 7h 7c", "Seat 1 plays Qd Qs"]),
        ("daifugo", ["Order of play: 3 0 2 1", "4c-5c-*r (*r as 6c)", "out; seat 3 is bankrupt"]),
        ("coupe", ["Seat 0 plays 7s\nSeat 2 cuts in with 7c 7d 7h; seat 2 takes the trick"]),
        ("ending", ["Seat 0: 2c Kd Kc 9c 4c", "Seat 3 plays 9s", "Unfinished: seat 0 is to move"]),
    ],
)
def test_the_samples_print_their_hands_moves_and_result(capsys, name, lines):
    assert main(["replay", str(EXAMPLES / f"{name}.txt")]) == 0
    printed = capsys.readouterr().out
    assert [line for line in lines if line not in printed] == []


def test_a_wrong_or_missing_file_exits_1_with_its_cause(capsys, tmp_path):
    wrong = tmp_path / "wrong.txt"
    assert main(["replay", str(wrong)]) == 1
    wrong.write_text((EXAMPLES / "ending.txt").read_text().replace("3: 9", "3: 3"))
    assert main(["replay", str(wrong)]) == 1
    missing, illegal = capsys.readouterr().err.splitlines()
    assert "No such file" in missing
    assert illegal.endswith("Line 10: “3: 3” is illegal: it does not beat the last play.")
