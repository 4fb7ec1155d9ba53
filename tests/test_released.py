"""What releases wrote and answered still holds. The fixtures are never rewritten."""

import json
from datetime import date
from functools import partial

import pytest

from game.cli import bot, referee
from game.cli.main import main
from game.features.daily.results import DayResult
from game.features.room.messages import SNAPSHOT
from game.formats.codec import parsed
from game.formats.hand_code import read_code, read_deal
from game.formats.links import read_match_link
from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.storage.profile import completed
from game.table.scene import Phase
from tests.cli.asking import replies
from tests.fakes import Storage, Tab, everything, past_hands
from tests.formats.samples import NAMES, read_sample, text_of
from tests.helpers import FIXTURES

RECORDED = json.loads(text_of("linked-matches-v1.json"))
ASKED = [*map(json.loads, text_of("requests-v1.jsonl").splitlines())]
DEALT = [*map(json.loads, text_of("seeds-v2.jsonl").splitlines())]


@pytest.mark.parametrize("name", NAMES)
def test_every_version_of_every_format_opens(name):
    """What each one holds is checked below, or beside its reader."""
    assert read_sample(name)


def test_a_version_1_backup_opens_whole():
    backup = read_sample("backup-v1.json")
    assert backup.settings == read_sample("settings-v1.json")
    assert tuple(backup.hands) == read_sample("history-v1.json")
    assert backup.documents == {
        "daily": {date(2027, 1, 15): DayResult(((2, 1, 3, 0), (2, 3, 1, 0), (2, 3, 0, 1)))},
        "learning": read_sample("learning-v1.json"),
        "forfeits": (),
    }
    assert backup.documents["daily"] == read_sample("daily-v1.json")
    own, daily = backup.matches["match"], backup.matches["daily-match"]
    assert (own.number, len(own.hand.moves), len(own.undone), own.assisted) == (3, 4, 3, (2, 3))
    assert (daily.is_over, backup.aside) == (True, {"aside/match/0": "{"})


def test_a_browser_with_an_archive_of_pages_opens_with_all_that_its_backup_has():
    stored, backup = json.loads(text_of("browser-v2.json")), read_sample("backup-v2.json")
    storage = Storage(stored["local"])
    storage.database.texts.update(stored["archive"])
    tab = Tab(storage)
    here, stage = everything(tab.profile), backup.matches["career-match"]
    assert (tab.notices, here.settings, here.settings.outfit) == ([], backup.settings, "scarf")
    assert (here.hands, len(here.hands), stage.stage) == (backup.hands, 5, "doorway")
    assert here.matches == {"career-match": completed(stage, here.settings)}
    assert {key: here.documents[key] for key in backup.documents} == backup.documents
    assert (here.documents["career"], len(here.documents["forfeits"])) == ({"bench": 2}, 1)


def test_an_old_hand_keeps_its_mark_of_help_and_what_it_meant_for_its_match():
    assert [hand.assisted for hand in read_sample("history-v1.json")] == [True, False, False, False]
    outcomes = [hand.outcome for hand in read_sample("history-v3.json")[2:]]
    assert outcomes == [(0, None, 0), (1, None, 0), (2, True, 2)]


def test_a_stored_room_opens_with_its_members_match_and_hands():
    host, guest = read_sample("room-hosting-v1.json"), read_sample("room-visit-v1.json")
    seated = [player.name or player.level for player in host.room.seats]
    assert (seated, host.identity, host.number) == (["Ana", "Béa", "Cy", "casual"], "keys", 80)
    assert [member.points for member in host.room.members] == [2, 1, 3]
    assert [past.record.place for past in host.finished] == [2, 3, 1]
    assert len({past.record.id for past in host.finished}) == 1
    assert (guest.secret, guest.player.name, guest.time) == ("secret", "Béa", 1_800_000_086)
    last = SNAPSHOT.from_json(parsed(guest.last))
    assert (last.room.seats, last.update.sheet) == (host.room.seats, host.match.sheet)
    assert read_sample("room-snapshot-v1.json").update.view == host.match.hand.view(1)


def test_the_career_the_lessons_and_the_reviews_open_whole():
    assert read_sample("career-v1.json") == {"bench": 2, "doorway": 3}
    days, solved = {date(2027, 1, 14), date(2027, 1, 15)}, {"2* 8Q 3* 572"}
    learnt = True, solved, 0, ("888* 369 4T 9*",), {"daifugo", "oros"}, days, ()
    assert read_sample("learning-v2.json") == learnt
    hands = {"1800000001aB3x": (14, 731, ()), "1800000200Zk09": (9, 0, ())}
    assert read_sample("reviews-v2.json") == ("00bba8df/2", hands)


def then_and_now(program):
    rows = [row for row in ASKED if row["to"] == program]
    assert len(rows) > 10
    answer = referee.answer if program == "referee" else partial(bot.answer, program)
    return [row["answer"] for row in rows], replies(answer, *(row["request"] for row in rows))


@pytest.mark.parametrize("program", ["referee", "casual"])
def test_a_released_request_gets_its_recorded_answer(program):
    then, now = then_and_now(program)
    assert now == then


@pytest.mark.parametrize("program", ["beginner", "strong", "expert"])
def test_a_bot_that_has_changed_since_answers_with_a_legal_move(program):
    _, answers = then_and_now(program)
    for at, row in enumerate(ASKED):
        if row["to"] == program and "give" not in row["request"]:
            assert answers.pop(0)["move"] in ASKED[at - 1]["answer"]["legal"]
    assert [len(answer["move"]) for answer in answers] == [2]


def test_replay_prints_what_it_printed(capsys):
    assert main(["replay", str(FIXTURES / "deal-v1.txt")]) == 0
    assert capsys.readouterr().out == (FIXTURES / "replay-v1.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("match", RECORDED, ids=lambda match: match["link"]["level"])
def test_the_same_link_gives_the_deals_of_the_first_release(match):
    state = read_match_link(match["link"])
    sheet = state.sheet
    for hand in map(read_code, match["hands"]):
        assert next_deal(sheet, state.seed) == hand.deal
        sheet = sheet.after(hand.table.finished)


def test_a_seed_gives_the_released_deals_under_every_preset_and_at_every_size():
    for row in DEALT:
        deals, results = [*map(read_deal, row["deals"])], tuple(map(tuple, row["results"]))
        sheets = [ScoreSheet(deals[0].rules, results=results[:n]) for n in range(len(deals))]
        assert [next_deal(sheet, row["seed"]) for sheet in sheets] == deals
    assert {read_deal(row["deals"][0]).rules.players for row in DEALT} == {*range(3, 9)}


def test_the_same_link_and_the_same_moves_get_the_same_answers_from_casual_bots():
    """The other levels have changed since the first release."""
    [match] = [match for match in RECORDED if match["link"]["level"] == "casual"]
    tab = Tab().follow(**match["link"])
    for _ in match["hands"]:
        tab.play_to(Phase.HAND_OVER)
    played = [read_code(hand.code) for hand in past_hands(tab.profile)]
    assert played == [*map(read_code, match["hands"])]
