"""`python3 -m tools.check`: the linter, the type checker and all tests."""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor

from tools.bootstrap import PYTHON, SCRIPTS, enter_venv, run
from tools.build import DIST, build
from tools.chromium import ensure_chromium
from tools.other_browsers import install_other_browsers
from tools.relays import install_brokers


def _read_the_code() -> None:
    run([PYTHON, "-m", "ruff", "check", "."], "ruff found faults.")
    run([PYTHON, "-m", "ruff", "format", "--check", "."], "Some files need `ruff format`.")
    run([PYTHON, "-m", "mypy"], "mypy found faults.")
    run([SCRIPTS / "lint-imports"], "An import goes the wrong way.")


def main() -> None:
    argparse.ArgumentParser(prog="python3 -m tools.check", description=__doc__).parse_args()
    enter_venv("check", "tools.check")
    with ThreadPoolExecutor() as beside:
        reading = beside.submit(_read_the_code)
        ensure_chromium()
        install_other_browsers()
        install_brokers()
        build(DIST)
        reading.result()
    # Without bytecode, each of the many processes that the tests start would compile the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The spare worker fills the time that the others spend waiting on a relay or an animation.
    workers = str(min((os.cpu_count() or 1) + 1, 4))
    run(
        [PYTHON, "-m", "pytest", "-q", "-rfEs", "-n", workers, "--dist", "worksteal"],
        "Some tests failed.",
    )


if __name__ == "__main__":
    main()
