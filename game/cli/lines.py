"""The loop that `referee` and `bot` share: a JSON object a line in, a flushed line out."""

import json
import os
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, TextIO

from game.cli.request import Request, RequestError

LONGEST_LINE = 65_536


def answer_lines(answer: Callable[[Request], dict[str, Any]], source: BinaryIO, out: TextIO) -> int:
    try:
        for line in _lines(source):
            try:
                reply = answer(_parse(line))
            except RequestError as error:
                reply = {"error": str(error)}
            print(json.dumps(reply), file=out, flush=True)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more on the way out, and would print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
    return 0


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Yield each line; of one that is too long, only enough to tell."""
    while line := source.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(LONGEST_LINE)


def _parse(line: bytes) -> Request:
    if len(line) > LONGEST_LINE:
        raise RequestError(f"the line is longer than {LONGEST_LINE} bytes")
    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise RequestError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise RequestError(f"not JSON in UTF-8: {error}") from None
    if not isinstance(fields, dict):
        raise RequestError("a request must be a JSON object")
    return Request(fields)
