"""A long history, as a backup and as the first release stored it, and the page's ways to it."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from game.formats.facts import facts_on
from game.formats.history import HandRecord, write_page
from playwright.sync_api import Page

from game.features.coach.learning import Learning
from game.formats.backup import Backup, write_backup
from game.formats.hand_code import write_code
from game.formats.settings import Settings
from game.match.faces import line_up
from game.match.players import against
from game.match.state import MatchState
from game.match.unattended import playing_hand
from game.rules.match import ScoreSheet
from game.tasks import finish

_MATCHES, _PAGE = 6, 50
STORE = "all => all.forEach(([key, text]) => localStorage[presidente.storagePrefix + key] = text)"
IN_THE_INBOX = """() => Object.entries(localStorage).filter(([key]) => key.includes(":history/"))
  .reduce((sum, [, text]) => sum + JSON.parse(text).hands.length, 0)"""


@cache
def _played() -> list[HandRecord]:
    entries = []
    for number in range(_MATCHES):
        level = ("casual", "beginner")[number % 2]
        save = MatchState.begin(f"past/{number}", against([level] * 3), ScoreSheet())
        while not save.match.winners():
            save = finish(playing_hand(save, "casual"))
            facts = facts_on(save.score_sheet, 0, save.players, line_up(0))
            entries.append(
                HandRecord(0, facts.order.index(0), False, level, write_code(save.hand), (), facts)
            )
            save = save.next_hand()
    return entries


def hands(count: int, start: int = 1_700_000_000) -> list[HandRecord]:
    """Give a few whole matches, over and over, at 200 seconds a hand."""
    repeated = enumerate(islice(cycle(_played()), count))
    return [entry._replace(time=start + 200 * number) for number, entry in repeated]


def as_first_released(entries: Sequence[HandRecord]) -> dict[str, str]:
    old = [entry._replace(facts=None) for entry in entries]
    starts = enumerate(range(0, len(old), _PAGE), 1)
    return {f"history/{number}": write_page(old[at : at + _PAGE]) for number, at in starts}


def backup_of(entries: Sequence[HandRecord], name: str = "") -> str:
    return write_backup(Backup(Settings(name=name), {}, (*entries,), {}, Learning(), {}, {}, ()))


def choose_backup(page: Page, file: Path) -> None:
    page.set_input_files("#backup-file", file)
    page.wait_for_selector("#import")


def exported(page: Page) -> list[str]:
    """From the backup page, give the line of every hand."""
    with page.expect_download() as download:
        page.click("#export")
    return list(json.loads(download.value.path().read_bytes())["hands"])


def listed(page: Page) -> int:
    """From My games, give the number of hands."""
    return int("".join(filter(str.isdigit, page.inner_text("#sheet .rule > h3"))))
