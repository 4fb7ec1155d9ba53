"""Past hands of the player's, each with a mistake that any weights will call a clear one."""

from datetime import UTC, datetime, time, timedelta

from game.bots.levels import choose
from game.features.coach.exercise import played_out
from game.features.coach.grades import Grade, judge
from game.features.coach.mistake_search import search
from game.features.coach.mistakes import MISTAKES
from game.formats.hand_record import record_of
from game.match.info import OWN, MatchInfo
from game.match.players import against
from game.rules.match import ScoreSheet
from game.tasks import finish
from tests.fakes import Tab, World
from tests.features.coach.positions import played, suited

DAY = World.day


def wrong_lead(low="3"):
    """Either ace and then the low card goes out first. The low card lets all the others out."""
    return suited(f"{low}AA Q K K")


def wrong_gift():
    """The president, who has been given the best cards, is about to give them back."""
    return suited("3467799 458TJKA 458TJQK 356TJ**", "** K", 3, (0, 1, 2, 3))


def missed_cut():
    """Out of turn, a cut would go out first. Without it, everyone else does."""
    return suited("4s4h 4c4dAs KK Q", "4c4d", 1, cut_in=True)


def up_to_a_mistake(first_seed):
    """Find a hand under that seed's rules, and end it with a clear mistake by seat 0."""
    for seed in range(first_seed, 999, 16):
        for hand, _move in played(seed):
            view = hand.view(hand.turn)
            for move in view.legal_moves()[-3:]:
                if judge(view, move).grade >= Grade.MISTAKE:
                    return hand.apply(move)[0].renumbered(view.seat)
    raise LookupError


def ended(hand, moves):
    hand = played_out(hand, moves)
    while hand.turn is not None:
        hand = hand.apply(choose("casual", hand.view(hand.turn)))[0]
    return hand


def record(hand, day=DAY, number=0, players=None, automatic=()):
    """Make the history's record of a hand that ended on `day`."""
    players = players or against(("casual",) * (len(hand.hands) - 1))
    match = MatchInfo(f"{day:%Y%m%d}{number:08}", OWN, players)
    when = int(datetime.combine(day, time(12), UTC).timestamp()) + number
    return record_of(match, ScoreSheet(hand.deal.rules), hand, 0, when, False, frozenset(automatic))


def wrong_leads(lows, day=DAY):
    return [record(ended(wrong_lead(low), low), day, n) for n, low in enumerate(lows)]


def having_played(*records):
    tab = Tab()
    for one in records:
        tab.profile.history.add(one)
    return tab


def days_on(tab, days):
    """Open the game again so many days after `DAY`, and search as Today does."""
    world = World()
    world.day = DAY + timedelta(days)
    later = Tab(tab.storage, world=world)
    finish(search(later.profile))
    return later


def stored(tab):
    return tab.profile.get(MISTAKES)
