import json
import os
import subprocess
import sys

import pytest

from game.cli import referee
from tests.cli.asking import replies
from tools.bootstrap import ROOT


@pytest.mark.parametrize("key", ["hands", "leader", "moves", "suits"])
def test_json_nested_to_any_depth_gets_an_error_and_the_program_goes_on(key):
    request = json.dumps({"hands": ["3", "4", "5"], "leader": 0, "moves": [], key: ["@", "4", "5"]})
    depths = range(800, 1010)
    lines = [request.replace('"@"', "[" * n + "]" * n).encode() + b"\n" for n in depths]
    assert [[*reply] for reply in replies(referee.answer, *lines)] == [["error"]] * len(depths)


@pytest.mark.parametrize("command", ["referee", "replay docs/examples/whole-hand.txt"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [sys.executable, "-m", "game", *command.split()]
    done = subprocess.run(
        arguments, input=b"{}\n", stdout=writing, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
