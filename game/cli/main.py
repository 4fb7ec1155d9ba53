"""`python3 -m game`."""

import argparse
import os
import sys
from functools import partial
from pathlib import Path

from game.bots.levels import DEFAULT_LEVEL, LEVELS
from game.cli import bot, referee, replay
from game.cli.lines import answer_lines


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m game",
        description="President for other programs: one JSON object a line in, one a line out.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("referee", help="judge positions")
    seat = commands.add_parser("bot", help="play one seat")
    seat.add_argument("--level", choices=list(LEVELS), default=DEFAULT_LEVEL)
    commands.add_parser("replay", help="print a deal file").add_argument("file", type=Path)
    options = parser.parse_args(arguments)
    if sys.stdout is None or (sys.stdin is None and options.command != "replay"):
        parser.error("standard input or output is closed")
    try:
        code = _run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more on the way out, and would print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


def _run(options: argparse.Namespace) -> int:
    if options.command == "replay":
        return replay.run(options.file)
    answer = referee.answer if options.command == "referee" else partial(bot.answer, options.level)
    return answer_lines(answer, sys.stdin.buffer, sys.stdout)
