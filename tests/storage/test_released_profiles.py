"""Profiles made by running the two releases, each with the figures that 7912437 gave for it."""

import json
import lzma
from datetime import date
from functools import cache
from hashlib import sha256

import pytest

from game.features.career.stars import STARS
from game.features.coach.learning import LEARNING
from game.features.coach.summaries import REVIEWS
from game.features.daily.results import DAYS, daily_match
from game.features.history.match_log import match_log
from game.features.history.past_match import read_match
from game.features.profile import rating, rating_model
from game.features.profile.figures import HandFilter
from game.features.profile.rated_hands import rated_hands
from game.features.profile.rating import rate
from game.features.profile.rating_model import RatingModel
from game.features.profile.record import count_record
from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.stored import hosting_document, visit_document
from game.formats.hand_code import read_code, read_deal
from game.i18n.names import Names
from game.rules.titles import Title
from game.storage.merge import compare
from game.storage.transfer import import_through_archive
from game.tasks import finish
from tests.fakes import Storage, Tab, everything, past_hands, planned, read
from tests.helpers import FIXTURES

FIRST, SECOND = "28e79fe", "7912437"
SHARED_DAY = date(2026, 6, 15)
"""Both profiles played its daily deal."""
_replayed = cache(read_code)


@pytest.fixture(autouse=True)
def each_old_hand_replayed_once(monkeypatch):
    monkeypatch.setattr("game.features.profile.record.read_code", _replayed)


@cache
def released(commit):
    return json.loads(lzma.decompress((FIXTURES / f"profile-{commit}.json.xz").read_bytes()))


@pytest.fixture(autouse=True)
def rated_with_the_numbers_of_the_release(monkeypatch):
    """Put in 7912437's model and its network's value of each deal, in place of today's.

    Its exact rating then shows that the same hands count, each with its place, rivals and deal.
    """
    thousandths = json.loads((FIXTURES / "profile-edges.json").read_text())

    def deal_advantages(opening):
        key = sha256(repr((opening.hands, opening.turn)).encode()).hexdigest()[:8]
        return [thousandths[key] / 1000]

    then = {"beginner": 1185, "casual": 1200, "strong": 1270, "expert": 1345}
    # Only a hand that is known to be from an earlier release gets these levels' ratings.
    monkeypatch.setattr(rating, "EARLIER_RATINGS", then)
    monkeypatch.setattr(rating, "MODEL", RatingModel(dict.fromkeys(then, 0), 3.4, 0, 0, 1, 1))
    for module in (rating, rating_model):
        monkeypatch.setattr(module, "STEEPNESS", 0)
    monkeypatch.setattr("game.features.profile.rated_hands.deal_advantages", deal_advantages)


def opened(commit):
    storage = Storage(released(commit)["local"])
    storage.database.texts |= released(commit)["archive"]
    return Tab(storage)


def with_backup(tab, commit):
    backup = read(tab.profile, released(commit)["backup"])
    assert finish(import_through_archive(tab.profile, backup, finish(compare(tab.profile, backup))))
    return tab


def figures(tab):
    profile = tab.profile
    archive = finish(profile.history.open())
    rated, record = finish(rated_hands(profile, archive)), finish(count_record(profile, archive))
    log = finish(archive.place_log())
    places = {players: log.places(HandFilter(players).takes) for players in range(3, 9)}
    totals = ("crowns", "reign", "matches", "wins", "comeback")
    return {
        "hands": len(archive),
        "rating": pytest.approx([*rate(rated)]),
        "rated": len(rated),
        "record": {name: getattr(record, name) for name in totals}
        | {
            "rivals": {face: [one.ahead, one.behind] for face, one in record.rivals.items()},
            "friends": {one.player.name: [one.ahead, one.behind] for one in record.friends},
        },
        "places": {
            str(players): [digits.count(str(place)) for place in range(players)]
            for players, digits in places.items()
            if digits
        },
        "stars": profile.get(STARS),
        "days": [*map(str, tab.daily.results())],
    }


def matches(profile):
    found = {}
    for kind in profile.kinds:
        if state := profile.match(kind).load():
            names = Names(profile.settings, state.players, 0, state.titles)
            seats = range(len(state.players))
            found[kind.saved_as] = {
                "scores": [*state.score_sheet.scores()],
                "moves": len(state.hand.moves),
                "cards": [*state.hand.hands[0]],
                "names": [*map(names.seat, seats)],
                "faces": [*map(names.face, seats)],
                "titles": [*map(names.title, Title)],
            }
    return found


def learning(profile):
    """Give what has been learnt as a release stored it, with no empty fields."""
    return in_order(LEARNING.format.to_json(profile.get(LEARNING)))


def in_order(document):
    fields = {name: value for name, value in document.items() if value and name != "version"}
    return {name: sorted(v) if isinstance(v, list) else v for name, v in fields.items()}


def learnt_in(commit):
    return in_order(json.loads(released(commit)["local"]["learning"]))


@pytest.mark.slow
@pytest.mark.parametrize("commit", [FIRST, SECOND])
def test_a_released_profile_opens_whole(commit):
    tab, local = opened(commit), released(commit)["local"]
    assert figures(tab) | {"matches": matches(tab.profile)} == released(commit)["expected"]
    assert learning(tab.profile) == learnt_in(commit)
    assert len(tab.profile.get(REVIEWS).hands) == len(json.loads(local["reviews"])["hands"])
    days = json.loads(local["daily"])["days"].values()
    assert [
        {"results": ["".join(map(str, order)) for order in day.results], "assisted": day.assisted}
        for day in tab.daily.results().values()
    ] == [*days]
    assert not [key for key in tab.storage if key.startswith(("history/", "aside/"))]
    assert (tab.notices, {*tab.storage.database.texts}) == ([], {"header", "places", "record"})


@pytest.mark.slow
@pytest.mark.parametrize("commit", [FIRST, SECOND])
def test_a_released_backup_opens_whole_and_is_nothing_new_to_its_own_profile(commit):
    """It gives the same hands and documents, so there is no need to replay them for the record."""
    tab, own = with_backup(Tab(), commit), opened(commit)
    assert (everything(tab.profile), tab.notices) == (everything(own.profile), [])
    assert matches(tab.profile) == released(commit)["expected"]["matches"]
    assert learning(tab.profile) == learnt_in(commit)
    plan = planned(own.profile, read(own.profile, released(commit)["backup"]))
    assert (plan.is_empty, plan.matches) == (True, [])
    assert plan.hands.known == released(commit)["expected"]["hands"]


@pytest.mark.slow
def test_my_games_ends_as_many_matches_as_the_release_counted():
    archive = finish(opened(SECOND).profile.history.open())
    log, record = finish(match_log(archive)), released(SECOND)["expected"]["record"]
    ends = [finish(read_match(archive, ids)).last.outcome.won for ids in log.latest(len(log))]
    assert (len(ends) - ends.count(None), ends.count(True)) == (record["matches"], record["wins"])


@pytest.mark.slow
def test_a_released_room_opens_for_its_host_and_its_guest():
    host, guest = opened(SECOND), Tab(Storage(released(SECOND)["guest"]))
    hosting = hosting_document(host.profile).load()
    room, match = hosting.room, hosting.match
    assert [(one.name, one.points) for one in room.members] == [("Inés", 1), ("Béatrice", 2)]
    assert (room.playing, match.sheet.results, len(match.hand.moves)) == (True, ((3, 2, 1, 0),), 17)
    visits = [visit_document(host.profile, AS_HOST), visit_document(guest.profile, AS_GUEST)]
    assert [visit.load().player for visit in visits] == [*room.seats[:2]]
    assert visits[0].value.secret == visits[1].value.secret
    # The room's finished hand is in the history already, and must not be added as another.
    archive = finish(host.profile.history.open())
    assert finish(archive.add([hosting.finished[0].record])).new == []
    assert host.notices == guest.notices == []


@pytest.mark.slow
def test_the_two_profiles_merge_to_the_figures_that_the_release_gave():
    """The shared daily deal counts as one match, but as six hands: old hands name no match."""
    tab, own_result = opened(SECOND), opened(SECOND).daily.results()[SHARED_DAY]
    with_backup(tab, FIRST)
    merged = figures(tab)
    assert merged == json.loads((FIXTURES / "profile-merged.json").read_text())
    apart = [released(commit)["expected"] for commit in (FIRST, SECOND)]
    assert merged["hands"] == sum(one["hands"] for one in apart)
    assert merged["record"]["matches"] == sum(one["record"]["matches"] for one in apart) - 1
    strong = (hand for hand in past_hands(tab.profile) if hand.level == "strong")
    assert [read_deal(hand.code) for hand in strong].count(daily_match(SHARED_DAY).hand.deal) == 2
    assert matches(tab.profile) == released(SECOND)["expected"]["matches"]
    puzzles = {*learnt_in(FIRST)["puzzles"], *learnt_in(SECOND)["puzzles"]}
    assert (tab.profile.get(LEARNING).puzzles, tab.notices) == (puzzles, [])
    # The release kept the importing device's result. Now both devices keep the same one.
    theirs = opened(FIRST).daily.results()
    assert theirs[SHARED_DAY] != own_result == tab.daily.results()[SHARED_DAY]
    assert DAYS.join(theirs, tab.daily.results())[SHARED_DAY] == own_result
