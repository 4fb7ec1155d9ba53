"""The manual's links, paths, examples and tables, held against the code."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.options import CHOICES, PLAY_RULES, PRESETS

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
SOURCES = [
    path
    for folder in ("game", "tools", "tests", "css", "img")
    for path in (ROOT / folder).rglob("*")
    if "__pycache__" not in path.parts
]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def rows(page, heading):
    """Give the cells of the table under a heading."""
    section = read(page).partition(f"# {heading}\n")[2].partition("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', read(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@each_page
def test_every_source_file_that_a_page_names_exists(page):
    paths = [path.as_posix() for path in SOURCES]
    for name in quoted(read(page)):
        if re.fullmatch(r"[\w/]+\.(py|js|css)", name):
            assert any(path.endswith(f"/{name}") for path in paths), name


def test_every_page_that_the_code_names_exists():
    code = [ROOT / "pyproject.toml", *(path for path in SOURCES if path.suffix in (".py", ".js"))]
    named = {name for path in code for name in re.findall(r"docs/[\w/-]+\.md", read(path))}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_readme_lists_every_page():
    listed = {ROOT / name for name in re.findall(r"\]\((docs/[^)#]+)", read(ROOT / "README.md"))}
    assert listed == set(DOCS.rglob("*.md"))


def test_the_referee_answers_as_the_protocol_shows():
    text = read(DOCS / "contributors" / "protocol.md")
    requests, answers = (re.findall(rf"^    {sign} (.*)", text, re.MULTILINE) for sign in "><")
    command = [sys.executable, "-m", "game", "referee"]
    said = subprocess.check_output(command, input="\n".join(requests), text=True, cwd=ROOT)
    assert requests
    assert [*map(json.loads, said.splitlines())] == [*map(json.loads, answers)]


def test_the_protocol_names_the_rules_that_it_refuses():
    text = read(DOCS / "contributors" / "protocol.md")
    refused = quoted(re.search(r"between\s+hands:([^.]*)", text)[1])
    assert set(refused) == set(CHOICES) - set(PLAY_RULES)


def test_the_rules_page_has_every_switch_and_its_values_with_classics_first():
    table = rows(DOCS / "players" / "rules.md", "Switches")
    values = {quoted(name)[0]: quoted(cell) for name, cell, _meaning in table}
    assert values == {
        name: [value for value in choices if isinstance(value, str)]
        for name, choices in CHOICES.items()
    }


def test_the_rules_page_gives_each_presets_changes():
    listed = {"classic": set()}
    for _name, link, changes in rows(DOCS / "players" / "rules.md", "Presets"):
        listed[quoted(link)[0]] = {c for word in quoted(changes) for c in listed.get(word, [word])}
    assert listed == {
        name: {key if value is True else f"{key}={value}" for key, value in rules.changes().items()}
        for name, rules in PRESETS.items()
    }
