import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools import check
from tools.bootstrap import ROOT

READERS = {"ruff check", "ruff format", "mypy", "lint-imports"}
SETTING_UP = (
    "ensure_chromium",
    "install_other_browsers",
    "install_brokers",
    "build",
    "_compile_the_tests",
)


def steps(monkeypatch, *arguments, failing=None):
    """Run the check with every step replaced by a note of it."""
    done = []

    def run(command, failure):
        done.append(line := " ".join(map(str, command)))
        if failing and failing in line:
            sys.exit(failure)

    monkeypatch.setattr(sys, "argv", ["check", *arguments])
    monkeypatch.setattr(check, "enter_venv", lambda *_: None)
    monkeypatch.setattr(check, "run", run)
    for name in SETTING_UP:
        monkeypatch.setattr(check, name, lambda *_, name=name: done.append(name))
    check.main()
    return done


@pytest.mark.parametrize("is_quick", [False, True])
def test_both_checks_read_the_code_and_only_the_full_one_sets_up_a_site(monkeypatch, is_quick):
    done = steps(monkeypatch, *["--quick"] * is_quick)
    assert {name for name in READERS for line in done if name in line} == READERS
    assert ["--quick" in line for line in done if "-m pytest" in line] == [is_quick]
    assert [name in done for name in SETTING_UP] == [not is_quick] * len(SETTING_UP)


@pytest.mark.parametrize("failing", ["-m mypy", "-m pytest"])
def test_any_step_fails_the_quick_check(monkeypatch, failing):
    with pytest.raises(SystemExit, match=r"mypy found faults|tests failed"):
        steps(monkeypatch, "--quick", failing=failing)


def test_quick_leaves_out_the_site_and_keeps_some_of_each_sweep():
    files = ["tests/tools/test_runtime.py", "tests/features/coach/test_promises.py"]
    command = [sys.executable, "-m", "pytest", "--quick", "--collect-only", "-q", *files]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "test_runtime" not in listed
    assert listed.count("test_every_promise_is_kept") == 1
    assert "test_going_out_next_is_not_promised" in listed


@settings(max_examples=200)
@given(st.integers())
def test_a_property_draws_all_of_its_examples_unless_the_check_is_quick(quick, number):
    assert settings().max_examples == (20 if quick else 200)
