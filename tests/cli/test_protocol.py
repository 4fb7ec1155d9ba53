import json
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings

from game.bots.levels import LEVELS, choose
from game.cli import bot, referee
from game.cli.bot import answer
from game.cli.lines import LONGEST_LINE
from game.cli.notation import notation_of
from game.cli.request import Request
from game.rules.options import PLAY_RULES, SWITCHES
from tests.cli.asking import replies
from tests.strategies import any_rules, positions, with_one_value_changed

REFEREE = {"rules": {}, "hands": ["355", "466", "77K", "9*"], "leader": 0, "moves": ["55"]}
BOT = {
    "rules": {},
    "seat": 1,
    "dealt": [14, 14, 13, 13],
    "hand": "34466789TJKA2*",
    "titles": None,
    "gave": "",
    "got": "",
    "leader": 0,
    "moves": ["55"],
}
casual = partial(bot.answer, "casual")


def test_the_commands_answer_line_by_line_with_the_standard_library_alone():
    for arguments, request, reply in (
        (["referee"], REFEREE, {"turn": 1, "legal": ["66", "pass"], "finished": []}),
        (["bot", "--level", "casual"], BOT, {"move": "66"}),
    ):
        command = [sys.executable, "-S", "-m", "game", *arguments]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as run:
            print(json.dumps(request), file=run.stdin, flush=True)
            assert json.loads(run.stdout.readline()) == reply
        assert run.returncode == 0


def test_a_finished_hand_has_no_turn():
    request = REFEREE | {"hands": ["3", "4", "56"], "moves": ["3", "4"]}
    assert replies(referee.answer, request) == [{"turn": None, "legal": [], "finished": [0, 1, 2]}]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"trumps": True}}, "trumps"),
        ({"rules": {"players": 4}}, "players"),
        ({"rules": {"equal": "skip"}}, '"skip"'),
        ({"rules": {"revolution": 1}}, "revolution"),
        ({"rules": {"pack": 40}}, "rank 9"),
        ({"hands": ["33333", "4", "5", "6"]}, "rank 3"),
        ({"hands": ["3", "4", "5", "X"]}, '"X"'),
        ({"hands": ["3", "4", "5", ""]}, "seat 3 is empty"),
        ({"hands": ["3"]}, "2 to 12"),
        ({"leader": True}, "leader"),
        ({"moves": ["55", "4"]}, "move 2"),
        ({"moves": ["K"]}, "does not hold"),
        ({"moves": [""]}, "empty"),
    ],
)
def test_a_bad_position_names_its_cause(changes, cause):
    assert cause in replies(referee.answer, REFEREE | changes)[0]["error"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": 2}, "turn of seat 1"),
        ({"hand": "345"}, "leave seat 1 with 14"),
        ({"hand": "555"}, "rank 5"),
        ({"titles": [0, 0, 1, 2]}, "each place"),
        ({"dealt": [30, 30, 1, 1]}, "adds up"),
        ({"give": 3}, "give"),
        ({"give": 2}, "must be empty"),
        ({"got": "333"}, "two at most"),
    ],
)
def test_a_bad_bot_request_names_its_cause(changes, cause):
    assert cause in replies(casual, BOT | changes)[0]["error"]


def test_the_program_goes_on_after_lines_that_are_not_requests():
    junk = [
        b"{\n",
        b"\xff\n",
        b"\n",
        b"[" * 50_000 + b"\n",
        b"1" * 3 * LONGEST_LINE + b"\n",
        b"[]\n",
    ]
    windows = b"\xef\xbb\xbf" + json.dumps(REFEREE).encode() + b"\r\n"
    *errors, last = replies(referee.answer, *junk, windows)
    assert [list(reply) for reply in errors] == [["error"]] * len(junk)
    assert last["turn"] == 1


@settings(max_examples=100)
@given(with_one_value_changed(REFEREE), with_one_value_changed(BOT))
def test_no_request_raises(for_referee, for_bot):
    assert replies(referee.answer, for_referee)[0].keys() & {"error", "turn"}
    for level in LEVELS:
        assert replies(partial(bot.answer, level), for_bot)[0].keys() & {"error", "move"}


def as_a_request_tells(rules):
    """Undo the rules that act between hands, where a bot would otherwise see them."""
    exchange = "choice" if rules.exchange == "none" else rules.exchange
    return replace(rules, seating="fixed", opening="free", exchange=exchange)


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=30)
@given(positions(any_rules.map(as_a_request_tells)))
def test_a_bot_moves_on_the_command_line_as_it_does_at_the_table(level, hand):
    view = hand.view(hand.turn)
    if view.gift and view.gift.forced:
        return
    has_suits = any(SWITCHES[name].needs_suits for name in view.rules.changes())
    write = notation_of(Request({"suits": has_suits}), view.rules).write
    request = {
        "suits": has_suits,
        "rules": {name: getattr(view.rules, name) for name in PLAY_RULES},
        "seat": view.seat,
        "dealt": view.table.dealt,
        "titles": view.titles,
        "leader": hand.deal.leader,
        "moves": [write(cards, seat) for seat, cards in view.table.moves],
        **{key: write(c[::-1], 0) for key in ("hand", "gave", "got") if (c := getattr(view, key))},
        **({"give": view.gift.count} if view.gift else {}),
    }
    [reply] = replies(partial(bot.answer, level), request)
    assert sorted(reply["move"]) == sorted(write(choose(level, view), view.seat))


def test_an_answer_does_not_depend_on_the_requests_before_it():
    base = {"seat": 1, "dealt": [14, 14, 13, 13], "hand": "34466789TJKA2*", "leader": 0}
    longer = base | {"moves": ["55", "pass", "77", "pass", "QQ"]}
    requests = [base | {"moves": ["55"]}, longer, base | {"moves": ["5"]}, longer, longer]
    in_turn = [answer("expert", Request(request)) for request in requests]
    assert in_turn[::-1] == [answer("expert", Request(request)) for request in requests[::-1]]
    assert [sorted(reply["values"])[1] for reply in in_turn[:3]] == ["66", "pass", "2"]
