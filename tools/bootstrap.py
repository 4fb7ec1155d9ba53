"""Set-up on a fresh machine, with the standard library alone: `.venv` and `node_modules`."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 9)


def run(command: Sequence[str | Path], failure: str) -> None:
    """Run a command in the checkout; if it fails, stop with `failure` under its own output."""
    try:
        code = subprocess.run(command, cwd=ROOT, check=False).returncode
    except OSError as error:
        sys.exit(f"{failure} ({error})")
    if code:
        sys.exit(failure)


def enter_venv(group: str, module: str, meanwhile: Callable[[], object] = lambda: None) -> None:
    """Install a dependency group, and go on as `python -m module` inside the environment.

    `meanwhile` runs beside the installing, outside the environment.
    """
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
    if Path(sys.prefix).resolve() == VENV.resolve():
        _install_group(group)
        return
    with ThreadPoolExecutor() as beside:
        other_work = beside.submit(meanwhile)
        _create_venv()
        _install_group(group)
        other_work.result()
    command = [str(PYTHON), "-m", module, *sys.argv[1:]]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _create_venv() -> None:
    if not (PYTHON.exists() and (VENV / "created").exists()):
        print("Creating .venv…", flush=True)
        run(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Could not create .venv. On Debian or Ubuntu, install the package python3-venv.",
        )
        (VENV / "created").touch()


def _install_group(group: str) -> None:
    """Most of the modules are never imported, so none is compiled ahead."""
    lock = ROOT / "tools" / "locks" / f"{group}.txt"
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    _install(
        lock,
        VENV / f"installed-{group}",
        [PYTHON, "-m", "pip", "install", *options, "-r", lock],
        "Could not install the Python packages. They come from PyPI: is the network up?",
    )


def debian_install(packages: Sequence[str], recommended: bool = False) -> None:
    """Try to install system packages, but only as root on Debian or its like."""
    if packages and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print(f"Installing {', '.join(packages)}…", flush=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        install = ["install", "-qq", "-y", *["--no-install-recommends"] * (not recommended)]
        for command in (["update", "-qq"], [*install, *packages]):
            subprocess.run(["apt-get", *command], env=quiet, stdout=subprocess.DEVNULL, check=False)


def ensure_node_modules() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    wanted = "Node.js 20.9 or later, with npm, is needed to build the site (https://nodejs.org)"
    if not node or not npm:
        sys.exit(f"{wanted}, and {'npm' if node else 'node'} is not on PATH.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    if tuple(map(int, re.findall(r"\d+", version.stdout)[:2])) < OLDEST_NODE:
        sys.exit(f"{wanted}, and this is {version.stdout.strip() or 'broken'}.")
    _install(
        ROOT / "package-lock.json",
        ROOT / "node_modules" / ".installed",
        [npm, "ci", "--ignore-scripts", "--include=dev", "--loglevel=error"],
        "Could not install the npm packages: is the network up?",
    )


def _install(lock: Path, stamp: Path, command: Sequence[str | Path], failure: str) -> None:
    digest = hashlib.sha256(lock.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing from {lock.relative_to(ROOT)}…", flush=True)
        run(command, failure)
        stamp.write_text(digest)
