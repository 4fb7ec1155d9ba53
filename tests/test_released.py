"""The two promises, against what releases wrote and answered. The fixtures are never rewritten."""

import json
from functools import partial

import pytest
from game.formats.history import read_days, read_page

from game.bots.levels import LEVELS
from game.cli import bot, referee
from game.cli.main import main
from game.features.coach.learning import read_learning, read_summaries
from game.features.room.messages import read_note, read_snapshot
from game.features.room.stored import read_hosting, read_visit
from game.formats.backup import read_backup
from game.formats.challenge_code import read_challenge
from game.formats.deal_file import read_deal_file
from game.formats.hand_code import read_code
from game.formats.pasted import read_pasted
from game.formats.settings import read_settings
from game.formats.update import read_update
from game.match.state import read_save
from game.table.scene import Phase
from tests.cli.asking import replies
from tests.fakes import Storage, Tab, past_hands
from tests.helpers import FIXTURES

RECORDED = json.loads((FIXTURES / "linked-matches-v1.json").read_text())
ASKED = [json.loads(line) for line in (FIXTURES / "requests-v1.jsonl").read_text().splitlines()]


def browser(text):
    stored = json.loads(text)
    storage = Storage(stored["local"])
    storage.database.update(stored["archive"])
    tab = Tab(storage)
    return not tab.notices and past_hands(tab.profile)


READERS = {
    "backup": lambda text: read_backup(text.encode(), LEVELS),
    "browser": browser,
    "challenge": lambda text: [read_challenge(link.split("=")[1]) for link in text.split()],
    "daily": read_days,
    "deal": read_deal_file,
    "history": read_page,
    "learning": read_learning,
    "link": read_pasted,
    "match": partial(read_save, known_levels=LEVELS),
    "reviews": read_summaries,
    "room-hosting": read_hosting,
    "room-note": read_note,
    "room-snapshot": read_snapshot,
    "room-visit": read_visit,
    "settings": partial(read_settings, known_levels=LEVELS),
    "update": read_update,
}
ANSWERS = ("linked-matches", "replay", "requests")


@pytest.mark.parametrize(
    "name", sorted(path.name for path in FIXTURES.iterdir() if not path.name.startswith(ANSWERS))
)
def test_every_version_of_every_format_opens(name):
    """What each one holds is checked beside its reader."""
    assert READERS[name.rpartition("-")[0]]((FIXTURES / name).read_text(encoding="utf-8"))


def then_and_now(program):
    rows = [row for row in ASKED if row["to"] == program]
    assert len(rows) > 10
    answer = referee.answer if program == "referee" else partial(bot.answer, program)
    return [row["answer"] for row in rows], replies(answer, *(row["request"] for row in rows))


@pytest.mark.parametrize("program", ["referee", "beginner", "casual"])
def test_a_released_request_gets_its_recorded_answer(program):
    then, now = then_and_now(program)
    assert now == then


def test_the_expert_makes_the_recorded_moves_and_values_them_alike():
    for then, now in zip(*then_and_now("expert"), strict=True):
        assert (now.keys(), now["move"]) == (then.keys(), then["move"])
        assert now.get("values", {}) == pytest.approx(then.get("values", {}), abs=0.02)


def test_strong_has_another_method_but_answers_with_a_legal_move():
    _, answers = then_and_now("strong")
    for at, row in enumerate(ASKED):
        if row["to"] == "strong" and "give" not in row["request"]:
            assert answers.pop(0)["move"] in ASKED[at - 1]["answer"]["legal"]
    assert [len(answer["move"]) for answer in answers] == [2]


def test_replay_prints_what_it_printed(capsys):
    assert main(["replay", str(FIXTURES / "deal-v1.txt")]) == 0
    assert capsys.readouterr().out == (FIXTURES / "replay-v1.txt").read_text(encoding="utf-8")


def played(match):
    tab = Tab().follow(**match["link"])
    for _ in match["hands"]:
        tab.play_to(Phase.HAND_OVER)
    return [entry.code for entry in past_hands(tab.profile)]


@pytest.mark.parametrize("match", RECORDED, ids=lambda match: match["link"]["level"])
def test_the_same_link_gives_the_cards_of_the_first_release(match):
    now, then = ([read_code(c).deal.hands for c in cs] for cs in (played(match), match["hands"]))
    assert now == then


@pytest.mark.parametrize("match", RECORDED[:2], ids=lambda match: match["link"]["level"])
def test_and_the_same_moves_get_the_same_answers(match):
    """That release's `strong` and `expert` made silly moves, which are not to be repeated."""
    assert played(match) == match["hands"]
