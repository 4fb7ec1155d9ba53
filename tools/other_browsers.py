"""Finding, and where it can be done unasked installing, Firefox, WebKitGTK and their drivers."""

import os
import shutil
import subprocess

from tools.bootstrap import ROOT, debian_install

_CONDA = ROOT / ".cache" / "geckodriver"
NEEDS = {"firefox": ("firefox", "geckodriver"), "webkit": ("WebKitWebDriver", "xvfb-run")}
_DEBIAN = {
    "firefox": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "xvfb-run": ["xvfb", "xauth"],
}


def find(program: str) -> str | None:
    return shutil.which(program) or shutil.which(program, path=_CONDA / "bin")


def missing(browser: str) -> list[str]:
    return [program for program in NEEDS[browser] if not find(program)]


def install_other_browsers() -> None:
    """Do what can be done. The tests of a browser that is still missing are skipped, by name."""
    debian_install([name for tool, names in _DEBIAN.items() if not find(tool) for name in names])
    # Debian has no geckodriver.
    if os.name == "posix" and not find("geckodriver") and find("micromamba"):
        create = ["micromamba", "create", "-qy", "-p", str(_CONDA), "-c", "conda-forge"]
        subprocess.run([*create, "geckodriver"], check=False)
