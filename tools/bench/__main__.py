"""Measure the game against its targets; exit 1 if one is missed. Use an otherwise idle machine."""

import argparse
import importlib
import sys
from pathlib import Path

from tools.bench.report import Report
from tools.bootstrap import enter_venv
from tools.build import DIST, build
from tools.chromium import ensure_chromium

PARTS = (
    "startup",
    "table",
    "plays",
    "expert",
    "hints",
    "history",
    "rooms",
    "ladder",
    "silly",
    "styles",
    "coach",
    "reasons",
    "rating",
    "career",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument(
        "--beside",
        type=Path,
        metavar="DIST",
        help="the built site of the last release, for startup",
    )
    options = parser.parse_args()
    parts = options.parts or PARTS
    if options.beside and not (options.beside / "index.html").is_file():
        parser.error(f"{options.beside} is not a built site: it has no index.html")
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)!r}; there are {', '.join(PARTS)}")
    enter_venv("check", "tools.bench")
    ensure_chromium()
    build(DIST)
    report = Report(options.beside)
    for part in parts:
        print(part, flush=True)
        importlib.import_module(f"tools.bench.{part}").measure(report)
    if report.missed:
        sys.exit(f"Missed: {'; '.join(report.missed)}")


if __name__ == "__main__":
    main()
