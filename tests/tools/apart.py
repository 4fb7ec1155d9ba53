"""Runs a part of `tools.strain`, which raises at a fault."""

import subprocess
import sys

from tools.bootstrap import ROOT


def apart(code, *wrapper):
    """Use a process of its own, since each part drives its own Playwright or Atheris."""
    command = [*wrapper, sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-3000:]
    return done.stdout


def strain(part, count, more=""):
    return apart(f"from tools.strain import {part}; print({part}.run({count}, 1, {more}))")
