"""The history's move to the archive, and large imports, cut short at every pause."""

import json
from itertools import count

import pytest

from game.features.career.stars import STARS
from game.features.profile.figures import HandFilter
from game.formats.hand_record import HANDS
from game.storage.forfeits import FORFEITS
from game.storage.maintenance import Maintenance
from game.storage.merge import compare
from game.storage.notices import NoticeKind
from game.storage.transfer import export, import_through_archive, resume_import
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Storage, Tab, everything, imported, past_hands, read
from tests.helpers import FIXTURES
from tools.past import as_first_released, backup_of, hands, migrated

NEW = hands(130)
OLD = migrated(NEW)
LATER = hands(2, start=1_750_000_000)
BACKUP = read(Tab().profile, backup_of(NEW, "Ana"))


def released(records=NEW):
    """Give the storage of the first release, which kept every hand in the inbox."""
    return Storage(as_first_released(records))


def in_pages(stamp=""):
    """Give a storage whose archive is of version 1: twelve pages of two hands, and an index."""
    storage = Storage()
    for number in range(12):
        [page] = as_first_released(NEW[2 * number : 2 * number + 2]).values()
        storage.database.texts[f"hands/{number}"] = page
    storage.database.texts["index"] = json.dumps({"version": 1, "stamp": stamp})
    return storage


def tidied(storage):
    tab = Tab(storage)
    finish(tab.profile.history.open())
    return tab


def in_the_inbox(storage):
    pages = (text for key, text in storage.items() if key.startswith("history/"))
    return [hand for page in pages for hand in HANDS.read(page)]


def in_old_pages(storage):
    pages = (text for key, text in storage.database.texts.items() if key.startswith("hands/"))
    return [hand for page in pages for hand in HANDS.read(page)]


def stored(storage):
    return dict(storage.database.hands), dict(storage.database.texts)


def steps(work, most):
    """Run up to so many pauses, and tell whether the work was done by then."""
    try:
        for _ in range(most):
            work.send(None)
    except StopIteration:
        return True
    return False


def test_the_first_releases_pages_move_whole_and_leave_room():
    tab = tidied(released())
    assert (in_the_inbox(tab.storage), past_hands(tab.profile), tab.notices) == ([], OLD, [])
    log = finish(finish(tab.profile.history.open()).place_log())
    assert log.places(HandFilter().takes) == "".join(str(hand.place) for hand in OLD)


def test_a_tab_killed_at_any_step_of_the_migration_loses_and_doubles_nothing():
    for most in count(1):
        storage = released()
        done = steps(Tab(storage).profile.history.open(), most)
        assert (len(in_the_inbox(storage)), len(storage.database.hands)) in [
            (len(OLD), 0),
            (len(OLD), len(OLD)),
            (0, len(OLD)),
        ]
        assert (past_hands(Tab(storage).profile), in_the_inbox(storage)) == (OLD, [])
        if done:
            break
    assert most > 15


def test_old_archive_pages_become_rows_wherever_the_tab_is_killed():
    moved = set()
    for most in count(1):
        storage = in_pages("an-import")
        done = steps(Tab(storage).profile.history.open(), most)
        ids = [*storage.database.hands, *(hand.id for hand in in_old_pages(storage))]
        assert sorted(ids) == sorted(hand.id for hand in OLD[:24])
        moved.add(len(storage.database.hands))
        tab = Tab(storage)
        archive = finish(tab.profile.history.open())
        assert (len(archive), archive.header.stamp) == (24, "an-import")
        assert (past_hands(tab.profile), tab.notices) == (OLD[:24], [])
        assert [*storage.database.texts] == ["header"]
        if done:
            break
    assert moved == {0, 10, 20, 24}


def test_two_tabs_that_migrate_old_archive_pages_at_once_both_see_every_hand():
    for most in count(1):
        storage = in_pages()
        if steps(work := Tab(storage).profile.history.open(), most):
            break
        other = Tab(storage)
        other.profile.history.add(LATER[0])
        finish(other.profile.history.open())
        assert len(finish(work)) in (24, 25)
        assert past_hands(Tab(storage).profile) == [*OLD[:24], LATER[0]]
        assert len(finish(other.profile.history.open())) == 25


def test_old_archive_pages_are_read_where_they_are_while_the_database_is_full():
    storage = in_pages()
    before, storage.database.full = stored(storage), True
    tab = Tab(storage)
    assert (past_hands(tab.profile), stored(storage)) == (OLD[:24], before)
    assert [notice.topic for notice in tab.notices] == [NoticeKind.NO_ARCHIVE]
    storage.database.full = False
    assert (past_hands(tab.profile), in_old_pages(storage)) == (OLD[:24], [])


def test_the_old_copy_stays_until_the_new_has_been_read_back():
    storage = released()
    write = storage.database.write
    storage.database.write = lambda rows, *rest: write(
        [row for row in rows if row.id != OLD[70].id], *rest
    )
    tidied(storage)
    assert in_the_inbox(storage) == OLD


def test_two_tabs_that_tidy_at_once_keep_each_others_hands():
    for most in count(1):
        one = tidied(released(NEW[:10]))
        one.profile.history.add(NEW[10])
        done = steps(work := one.profile.history.open(), most)
        other = Tab(one.storage)
        other.profile.history.add(NEW[11])
        finish(other.profile.history.open())
        if not done:
            finish(work)
        assert past_hands(Tab(one.storage).profile) == OLD[:10] + NEW[10:12]
        if done:
            break


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_the_archive_the_game_says_so_once_and_keeps_every_hand(fault):
    storage = released()
    setattr(storage.database, fault, True)
    tab = Tab(storage)
    Maintenance(tab.profile, tab.clock).start(list)
    tab.sit().play_to(Phase.HAND_OVER).play_to(Phase.HAND_OVER)
    assert [notice.topic for notice in tab.notices] == [NoticeKind.NO_ARCHIVE]
    assert len(past_hands(tab.profile)) == len(OLD) + 2
    setattr(storage.database, fault, False)
    assert (len(past_hands(tidied(storage).profile)), in_the_inbox(storage)) == (len(OLD) + 2, [])


def test_an_archive_out_of_reach_is_not_overwritten_and_an_export_owns_up():
    tab = tidied(released())
    kept = stored(tab.storage)
    tab.profile.history.add(LATER[0])
    tab.storage.database.blocked = True
    text, is_whole = finish(export(tab.profile))
    finish(tab.profile.history.open())
    assert (read(tab.profile, text).hands, is_whole) == (LATER[:1], False)
    assert stored(tab.storage) == kept


def test_a_played_hand_goes_on_to_the_archive_by_itself():
    tab = Tab()
    Maintenance(tab.profile, tab.clock)
    tab.sit().play_to(Phase.HAND_OVER)
    assert (in_the_inbox(tab.storage), len(tab.storage.database.hands)) == ([], 1)


def test_a_damaged_page_loses_no_other_and_is_kept():
    storage = released()
    storage["history/2"] = "{"
    tab = tidied(storage)
    assert (past_hands(tab.profile), "{" in storage.values()) == (OLD[:50] + OLD[100:], True)
    storage = in_pages()
    storage.database.texts["hands/0"] = "{oops"
    tab = Tab(storage)
    backup = everything(tab.profile)
    assert (backup.hands, "{oops" in backup.aside.values()) == (OLD[2:24], True)
    assert [notice.topic for notice in tab.notices] == [NoticeKind.HISTORY_SET_ASIDE]


@pytest.mark.parametrize("text", ["{oops", '{"version":4,"place":"first"}'])
def test_a_damaged_row_is_reported_and_spoils_neither_the_others_nor_a_backup(text):
    tab = tidied(released())
    rows = tab.storage.database.hands
    rows[OLD[-1].id] = rows[OLD[-1].id]._replace(text=text)
    assert finish(finish(tab.profile.history.open()).latest(3)) == OLD[-3:-1]
    assert [notice.topic for notice in tab.notices] == [NoticeKind.HISTORY_SET_ASIDE]
    backup = everything(tab.profile)
    assert (backup.hands, [*backup.aside.values()]) == (OLD[:-1], [text])


def test_a_damaged_header_is_made_again_and_a_newer_one_left_alone():
    storage = tidied(released()).storage
    storage.database.texts["header"] = "{"
    profile = Tab(storage).profile
    assert (past_hands(profile), len(finish(profile.history.open()))) == (OLD, len(OLD))
    storage.database.texts["header"] = '{"version": 2}'
    before = stored(storage)
    profile.history.add(LATER[0])
    assert (tidied(storage).notices[0].topic, stored(storage)) == (NoticeKind.NO_ARCHIVE, before)


def large_import(tab, backup=BACKUP):
    return import_through_archive(tab.profile, backup, finish(compare(tab.profile, backup)))


def test_an_import_killed_at_any_step_is_made_whole_or_not_at_all():
    ends = set()
    for most in count(1):
        tab = Tab()
        done = steps(large_import(tab), most)
        profile = Tab(tab.storage).profile
        finish(resume_import(profile))
        ends.add((len(past_hands(profile)), profile.settings.name, "importing" in tab.storage))
        if done:
            break
    assert ends == {(0, "", False), (len(NEW), "Ana", False)}


@pytest.mark.parametrize(("stamp", "name"), [("an-import", "Zoé"), ("an-earlier-one", "")])
def test_an_import_cut_short_under_version_1_is_finished_if_its_hands_were_stored(stamp, name):
    storage = in_pages(stamp)
    rest = json.loads((FIXTURES / "backup-v1.json").read_text()) | {"hands": []}
    note = {"version": 1, "stamp": "an-import", "wishes": {}, "rest": rest}
    storage["importing"] = json.dumps(note)
    profile = Tab(storage).profile
    assert finish(resume_import(profile)) is bool(name)
    assert (profile.settings.name, "importing" in storage) == (name, False)


def test_an_import_keeps_a_hand_that_another_tab_stores_at_any_step_of_it():
    backup = read(Tab().profile, backup_of(NEW[:9], "Ana"))
    for most in count(0):
        tab = Tab()
        if steps(work := large_import(tab, backup), most):
            break
        other = Tab(tab.storage)
        other.profile.history.add(LATER[0])
        finish(other.profile.history.open())
        assert finish(work)
        assert (past_hands(tab.profile), tab.profile.settings.name) == (NEW[:9] + LATER[:1], "Ana")


def test_two_devices_merge_in_order_of_time_with_nothing_twice():
    here = Tab()
    for hand in NEW[::2] + NEW[-5:]:
        here.profile.history.add(hand)
    work = large_import(here, read(here.profile, backup_of(NEW[1::2] + NEW[:9])))
    assert finish(work)
    assert (past_hands(here.profile), in_the_inbox(here.storage)) == (NEW, [])


def test_an_import_with_room_nowhere_changes_nothing_and_one_without_the_archive_still_fits():
    tab = Tab()
    tab.storage.database.full, tab.storage.room = True, 5000
    assert (finish(large_import(tab)), tab.storage, stored(tab.storage)) == (False, {}, ({}, {}))
    tab.storage.room = 10**6
    assert finish(large_import(tab))
    assert past_hands(tab.profile) == NEW


def test_version_2_of_the_backup_and_each_stored_part_of_it_open_whole():
    text = (FIXTURES / "backup-v2.json").read_text()
    backup = read(profile := Tab().profile, text)
    assert imported(profile, backup)
    whole = everything(profile)
    lines = [line.split(" ") for line in json.loads(text)["hands"]]
    assert [(str(hand.time), hand.code) for hand in whole.hands] == [(w[0], w[4]) for w in lines]
    assert (profile.get(STARS).keys(), len(profile.get(FORFEITS))) == ({"bench"}, 1)
    assert (whole.matches["career-match"].stage, whole.settings.outfit) == ("doorway", "scarf")
    browser = json.loads((FIXTURES / "browser-v2.json").read_text())
    storage = Storage(browser["local"])
    storage.database.texts |= browser["archive"]
    tab = Tab(storage)
    assert (everything(tab.profile), tab.notices) == (whole, [])
    assert [*HANDS.read((FIXTURES / "history-v3.json").read_text())] == backup.hands == whole.hands
