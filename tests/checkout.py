"""A copy of the project, for tests that change its files and build it."""

import shutil
import subprocess
import sys

from tools.bootstrap import ROOT

_SKIPPED = shutil.ignore_patterns("__pycache__", "geckodriver", "fuzz", "shots", "tmp*")


def copy_checkout(folder):
    """Copy the sources and the build's cache into `folder`, and link the installed packages."""
    for name in ("game", "tools", "css", "img", "docs", ".cache"):
        shutil.copytree(ROOT / name, folder / name, ignore=_SKIPPED)
    for name in ("index.html", "pyscript.toml", "package-lock.json", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for name in ("node_modules", ".venv"):
        (folder / name).symlink_to(ROOT / name)
    return folder


def append(checkout, texts):
    for name, text in texts.items():
        with (checkout / name).open("a", encoding="utf-8") as file:
            file.write(text)


def built(checkout, **options):
    code = f"from tools.build import DIST, build; build(DIST, **{options!r})"
    subprocess.run([sys.executable, "-c", code], cwd=checkout, check=True)
    return checkout / "dist"
