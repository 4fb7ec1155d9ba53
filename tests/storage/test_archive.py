"""The history's move to the archive, and large imports, cut short at every step."""

import json
from itertools import count, islice

import pytest
from game.formats.history import read_page, write_page
from game.formats.index import PAGE, read_index

from game.bots.levels import LEVELS
from game.features.profile.figures import HandFilter
from game.formats.backup import read_backup, write_backup
from game.storage.maintenance import Maintenance
from game.storage.merge import comparing
from game.storage.notices import NoticeKind
from game.storage.transfer import gathering, importing, resuming
from game.table.scene import Phase
from game.tasks import finish
from tests.fakes import Storage, Tab, everything, imported, past_hands
from tests.helpers import FIXTURES
from tools.past import as_first_released, backup_of, hands

NEW = hands(2 * PAGE + 30)
OLD = [entry._replace(facts=None) for entry in NEW]
BACKUP = read_backup(backup_of(NEW, "Ana").encode(), LEVELS)


def released(entries=OLD):
    return Storage(as_first_released(entries))


def tidied(storage):
    tab = Tab(storage)
    finish(tab.profile.history.tidying())
    return tab


def in_the_inbox(storage):
    return [
        e for key, text in storage.items() if key.startswith("history/") for e in read_page(text)
    ]


def add_as_released(storage, entry):
    """Add a hand as the first release does: to the last page, unless that is full."""
    numbers = [int(key[8:]) for key in storage if key[8:].isdecimal() and key[:8] == "history/"]
    number = max(numbers, default=0)
    page = read_page(storage[f"history/{number}"]) if numbers else None
    if page is None or len(page) >= 50:
        number, page = number + 1, ()
    storage[f"history/{number}"] = write_page((*page, entry))


def steps(work, most):
    """Run so many steps, and tell whether the work was done by then."""
    return len([*islice(work, most)]) < most


def test_the_first_releases_pages_move_whole_and_leave_room():
    tab = tidied(released())
    assert (past_hands(tab.profile), in_the_inbox(tab.storage), tab.notices) == (OLD, [], [])
    index = read_index(tab.storage.database["index"])
    assert index.places(HandFilter().takes) == "".join(str(entry.place) for entry in OLD)


def test_a_tab_killed_at_any_step_of_the_migration_loses_and_doubles_nothing():
    for most in count(1):
        storage = released()
        done = steps(Tab(storage).profile.history.tidying(), most)
        assert len(in_the_inbox(storage)) in (0, len(OLD))
        assert len(storage.database) in (0, 4)
        assert past_hands(Tab(storage).profile) == OLD == past_hands(tidied(storage).profile)
        if done:
            break
    assert most > 15


def test_the_old_copy_stays_until_the_new_has_been_read_back():
    storage = released()
    storage.database.update = lambda texts: dict.update(
        storage.database, texts, **{"hands/1": "{}"}
    )
    tidied(storage)
    assert in_the_inbox(storage) == OLD


@pytest.mark.parametrize("size", [3, 49, 50, 120])
def test_the_first_release_in_another_tab_loses_no_hand_whenever_it_adds_one(size):
    for most in count(0):
        storage = released(OLD[:size])
        work = Tab(storage).profile.history.tidying()
        done = steps(work, most)
        add_as_released(storage, OLD[size])
        finish(work)
        add_as_released(storage, OLD[size + 1])
        assert past_hands(tidied(storage).profile) == OLD[: size + 2]
        if done:
            break


def test_two_tabs_that_tidy_at_once_keep_each_others_hands():
    for most in count(1):
        one = tidied(released(OLD[:10]))
        one.profile.history.add(NEW[10])
        done = steps(work := one.profile.history.tidying(), most)
        other = Tab(one.storage)
        other.profile.history.add(NEW[11])
        finish(other.profile.history.tidying())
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
    kept = dict(tab.storage.database)
    tab.profile.history.add(NEW[0])
    tab.storage.database.blocked = True
    backup, is_whole = finish(gathering(tab.profile))
    finish(tab.profile.history.tidying())
    assert (backup.hands, is_whole, tab.storage.database) == ((NEW[0],), False, kept)


def test_a_played_hand_goes_on_to_the_archive_by_itself():
    tab = Tab()
    Maintenance(tab.profile, tab.clock)
    tab.sit().play_to(Phase.HAND_OVER)
    assert (in_the_inbox(tab.storage), len(read_page(tab.storage.database["hands/0"]))) == ([], 1)


def test_a_damaged_page_loses_no_other_and_is_kept():
    storage = released()
    storage["history/2"] = "{"
    tab = tidied(storage)
    assert (past_hands(tab.profile), "{" in storage.values()) == (OLD[:50] + OLD[100:], True)
    storage.database["hands/0"] = "{oops"
    tab = Tab(storage)
    backup = everything(tab.profile)
    assert ([*backup.hands], "{oops" in backup.aside.values()) == (OLD[PAGE + 50 :], True)
    assert [notice.topic for notice in tab.notices] == [NoticeKind.HISTORY_SET_ASIDE]


def test_a_damaged_index_is_made_again_and_a_newer_one_left_alone():
    storage = tidied(released()).storage
    storage.database["index"] = "{"
    assert past_hands(Tab(storage).profile) == OLD
    storage.database["index"] = newer = '{"version": 2}'
    add_as_released(storage, NEW[0])
    assert (tidied(storage).notices[0].topic, storage.database["index"]) == (
        NoticeKind.NO_ARCHIVE,
        newer,
    )


def large_import(tab, backup=BACKUP):
    return importing(tab.profile, backup, finish(comparing(tab.profile, backup)))


def test_an_import_killed_at_any_step_is_made_whole_or_not_at_all():
    ends = set()
    for most in count(1):
        tab = Tab()
        done = steps(large_import(tab), most)
        profile = Tab(tab.storage).profile
        finish(resuming(profile))
        ends.add((len(past_hands(profile)), profile.settings.name, "importing" in tab.storage))
        if done:
            break
    assert ends == {(0, "", False), (len(NEW), "Ana", False)}


def test_two_devices_merge_in_order_of_time_with_nothing_twice():
    here = Tab()
    for entry in NEW[::2] + NEW[-5:]:
        here.profile.history.add(entry)
    work = large_import(here, read_backup(backup_of(NEW[1::2] + NEW[:9]).encode(), LEVELS))
    assert finish(work)
    assert (past_hands(here.profile), in_the_inbox(here.storage)) == (NEW, [])


def test_an_import_with_room_nowhere_changes_nothing_and_one_without_the_archive_still_fits():
    tab = Tab()
    tab.storage.database.full, tab.storage.room = True, 5000
    assert (finish(large_import(tab)), tab.storage, tab.storage.database) == (False, {}, {})
    tab.storage.room = 10**6
    assert finish(large_import(tab))
    assert past_hands(tab.profile) == NEW


def test_version_2_of_the_backup_and_each_stored_part_of_it_open_whole():
    text = (FIXTURES / "backup-v2.json").read_text()
    backup, profile = read_backup(text.encode(), LEVELS), Tab().profile
    assert imported(profile, backup)
    assert json.loads(write_backup(everything(profile)))["hands"] == json.loads(text)["hands"]
    assert (backup.stars.keys(), len(backup.forfeits)) == ({"bench"}, 1)
    assert (backup.matches["career-match"].stage, backup.settings.outfit) == ("doorway", "scarf")
    stored = json.loads((FIXTURES / "browser-v2.json").read_text())
    storage = Storage(stored["local"])
    storage.database.update(stored["archive"])
    tab = Tab(storage)
    assert (everything(tab.profile), tab.notices) == (backup, [])
    assert read_page((FIXTURES / "history-v3.json").read_text()) == backup.hands
