"""`python3 -m tools.build`: write the static site to dist/."""

import argparse
from pathlib import Path

from tools.bootstrap import ROOT, enter_venv

DIST = ROOT / "dist"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.build", description=__doc__)
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    options = parser.parse_args()
    enter_venv("build", "tools.build")
    build(DIST, options.url)
    print(f"The site is in {DIST}")


def build(out: Path, url: str = "") -> None:
    # This needs Babel, which is there only after enter_venv.
    from tools.site.assemble import assemble

    assemble(out, url)


if __name__ == "__main__":
    main()
