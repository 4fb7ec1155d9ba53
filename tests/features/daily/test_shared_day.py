from datetime import date, timedelta

from game.features.daily.results import DAYS, DayResult
from game.features.daily.words import shared_day
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.players import Player, against
from game.rules.match import Length, ScoreSheet
from game.streaks import longest_streak
from game.ui.sharing.result import result_on
from tests.fakes import Tab, World

DAY, YESTERDAY = World.day, World.day - timedelta(1)
RESULT = DayResult(((0, 1, 2, 3), (1, 2, 3, 0), (1, 0, 2, 3)))


def text(days, day):
    (tab := Tab()).profile.add(DAYS, days)
    result = shared_day(tab.profile, day, "that day")
    return result.text(f"?{result.query}").splitlines()


def test_a_day_is_shared_as_hats_a_place_points_and_the_streak():
    assert text({YESTERDAY: RESULT, DAY: RESULT._replace(assisted=True)}, DAY) == [
        "President · Daily deal · that day",
        "🎩🧦💼 2nd of 4 · 8 points · Assisted · Streak: 2 days",
        "?daily",
    ]


def test_a_late_day_says_so_claims_no_streak_and_links_to_its_own_deal():
    days = {YESTERDAY: RESULT._replace(late=True), DAY: RESULT}
    assert text(days, YESTERDAY)[1:] == [
        "🎩🧦💼 2nd of 4 · 8 points · Played late",
        f"?daily={YESTERDAY}",
    ]
    assert text(days, DAY)[1].endswith("Streak: 1 day")


def test_an_earlier_day_links_to_its_own_deal():
    assert text({YESTERDAY: RESULT}, YESTERDAY)[2] == f"?daily={YESTERDAY}"


def test_a_match_among_people_names_its_winner_and_nobody_is_called_you():
    me, _fox, *bots = against(["casual"] * 3)
    sheet = ScoreSheet(length=Length("hands", 3), results=RESULT.results)
    together = result_on(sheet, Names(Settings(), (me, Player("a", "Ana", "fox"), *bots)), ["Culo"])
    assert together.text("link") == "President · Culo\nAna wins the match · 11 points\nlink"
    alone = result_on(sheet, Names(Settings(), against(["casual"] * 3)), [])
    assert [row.who.name for row in alone.standings] == ["Zaza", "Me", "Merlin", "Bruno"]


def test_the_best_streak_is_the_longest_run_of_days():
    assert longest_streak({DAY - timedelta(back) for back in (0, 2, 3, 4, 9, 10)}) == 3
    assert (longest_streak(set()), longest_streak({date.min, date.max})) == (0, 1)
