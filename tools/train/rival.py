"""`python3 -m tools.train.rival WEIGHTS`: play one seat with other weights, and no search.

It speaks the protocol of `python3 -m game bot`, so that any arena can seat it.
"""

import sys
from pathlib import Path
from typing import Any

from game.bots import casual
from game.bots.expert.appraisal import estimate
from game.bots.expert.network import Network
from game.cli.bot import read_view
from game.cli.lines import answer_lines
from game.cli.request import Request, move_text


def main(weights: str) -> int:
    network = Network(Path(weights).read_bytes())

    def answer(request: Request) -> dict[str, Any]:
        view = read_view(request)
        if view.gift:
            return {"move": move_text(casual.decide(view))}
        moves = view.legal_moves()
        return {"move": move_text(estimate(view, network)[0].cards if moves[1:] else moves[0])}

    return answer_lines(answer, sys.stdin.buffer, sys.stdout)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
