"""The loop that `referee` and `bot` share: a JSON object a line in, a flushed line out."""

import json
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, TextIO

from game.cli.request import Request, RequestError

LONGEST_LINE = 65_536


def answer_lines(answer: Callable[[Request], dict[str, Any]], source: BinaryIO, out: TextIO) -> int:
    """Write a reply, or an error, for each line of `source`, and give the exit code."""
    for line in _lines(source):
        try:
            reply = answer(_parse(line))
        except RequestError as error:
            reply = {"error": str(error)}
        except RecursionError:
            reply = {"error": "the JSON is nested too deeply"}
        print(json.dumps(reply), file=out, flush=True)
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
    except ValueError as error:
        raise RequestError(f"not JSON in UTF-8: {error}") from None
    if not isinstance(fields, dict):
        raise RequestError("a request must be a JSON object")
    return Request(fields)
