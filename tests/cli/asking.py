import io
import json

from game.cli.lines import answer_lines


def replies(answer, *lines):
    data = b"".join(x if isinstance(x, bytes) else json.dumps(x).encode() + b"\n" for x in lines)
    out = io.StringIO()
    assert answer_lines(answer, io.BytesIO(data), out) == 0
    return [json.loads(line) for line in out.getvalue().splitlines()]
