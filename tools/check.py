"""`python3 -m tools.check`: the linter, the type checker and all tests."""

import argparse
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tools.bootstrap import PYTHON, ROOT, SCRIPTS, enter_venv, run
from tools.build import DIST, build
from tools.chromium import ensure_chromium
from tools.other_browsers import install_other_browsers
from tools.relays import install_brokers
from tools.site.runtime import prepare_runtime

_MOST_WORKERS = 6


def _read_the_code() -> None:
    run([PYTHON, "-m", "ruff", "check", "."], "ruff found faults.")
    run([PYTHON, "-m", "ruff", "format", "--check", "."], "Some files need `ruff format`.")
    run([PYTHON, "-m", "mypy"], "mypy found faults.")
    run([SCRIPTS / "lint-imports", "--no-logo"], "An import goes the wrong way.")


def _compile_the_tests() -> None:
    """Spare each worker doing so for itself. The real run reports a test that cannot be read."""
    command = [str(PYTHON), "-m", "pytest", "--collect-only"]
    subprocess.run(command, cwd=ROOT, capture_output=True, check=False)


def _test(workers: int, *options: str) -> None:
    count = str(min(workers, _MOST_WORKERS))
    run([PYTHON, "-m", "pytest", "-q", "-rfEs", "-n", count, *options], "Some tests failed.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.check", description=__doc__)
    parser.add_argument(
        "--quick",
        action="store_true",
        help="leave out what needs a browser or a built site, and draw smaller random samples",
    )
    options = parser.parse_args()
    # Without bytecode, each of the many processes that the tests start would compile the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    enter_venv("check", "tools.check", (lambda: None) if options.quick else prepare_runtime)
    cores = os.cpu_count() or 1
    with ThreadPoolExecutor() as beside:
        reading = beside.submit(_read_the_code)
        if options.quick:
            _test(cores, "--quick", "--dist", "worksteal")
            reading.result()
            return
        ensure_chromium()
        install_other_browsers()
        install_brokers()
        build(DIST)
        _compile_the_tests()
        reading.result()
    # The spare workers fill the time that the others spend waiting on a relay or an animation.
    # A file's tests share fixtures and caches, so they stay together, in the order of conftest.py.
    _test(cores + 2, "--dist", "loadfile", "--no-loadscope-reorder")


if __name__ == "__main__":
    main()
