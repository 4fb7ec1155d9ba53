import re

from tools.bootstrap import ROOT

NAMING = ("README.md", "game/i18n/boot.py", "tools/site/bundle.mjs")


def test_the_manual_the_failure_screen_and_the_bundler_name_the_same_oldest_browsers():
    for name in NAMING:
        text = (ROOT / name).read_text(encoding="utf-8").lower()
        named = dict(re.findall(r"(safari|chrome|firefox) ?(\d+(?:\.\d+)?)", text))
        assert named == {"safari": "16.4", "chrome": "112", "firefox": "121"}, name
