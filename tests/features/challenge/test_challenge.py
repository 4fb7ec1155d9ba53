from dataclasses import replace

import pytest
from game.match.kinds import CHALLENGE

from game.features.challenge.words import verdict
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.match.challenger import ChallengeScore
from game.rules.match import Length
from game.storage.recorder import StoredMatch
from game.table.scene import Phase
from tests.fakes import Tab, everything, imported


def sent_by(tab, name):
    return read_challenge(write_challenge(challenge_from(tab.game.save, name)))


def accept(tab, challenge):
    tab.profile.take_up(CHALLENGE, challenge.begin())
    return tab.sit(at=StoredMatch(tab.profile, CHALLENGE))


@pytest.mark.parametrize("length", [Length(), Length("endless")])
def test_the_same_moves_tie_and_the_link_back_holds_both(length):
    ana, bo = Tab(), Tab().sit().play_to(Phase.HAND_OVER)
    ana.profile.change(length=length)
    sent = sent_by(ana.sit().play_to(Phase.HAND_OVER).play_to(Phase.HAND_OVER), "Ana")
    own = bo.storage["match"]
    accept(bo, sent).play_to(Phase.MATCH_OVER)
    assert (bo.game.save.hand, bo.storage["match"]) == (ana.game.save.hand, own)
    assert sent_by(bo, "Bo") == sent._replace(run=sent.run._replace(name="Bo"), answered=sent.run)


def test_the_same_link_resumes_and_another_persons_replaces():
    sent = sent_by(Tab().sit().play_to(Phase.HAND_OVER), "Ana")
    bo = accept(Tab(), sent)
    bo.act()
    assert accept(Tab(bo.storage), sent).game.save == bo.game.save
    other = sent._replace(run=sent.run._replace(name="Cy"))
    assert accept(Tab(bo.storage), other).game.save.hand.moves == ()


def test_a_finished_one_is_on_offer_until_the_next_match():
    bo = accept(Tab(), sent_by(Tab().sit().play_to(Phase.HAND_OVER), "Ana"))
    assert bo.play_to(Phase.MATCH_OVER).profile.current_challenge() == bo.game.save
    bo.profile.begin_match()
    assert bo.profile.current_challenge() is None


def test_one_made_of_a_daily_deal_is_no_daily_result_and_moves_with_a_backup():
    ana = Tab().sit_daily().play_to(Phase.MATCH_OVER)
    bo = accept(Tab(), sent_by(ana, "Ana"))
    bo.profile.world.seconds += 100
    bo.profile.challenge.save(replace(bo.game.save, begun=bo.profile.world.time()))
    assert imported(ana.profile, everything(bo.profile))
    assert ana.profile.challenge.load() == bo.profile.challenge.load()
    assert accept(bo, sent_by(ana, "Ana")).play_to(Phase.MATCH_OVER).profile.daily.results() == {}


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        (ChallengeScore("", (0, 2)), ChallengeScore("Ana", (1, 2)), "You win the challenge!"),
        (ChallengeScore("Bo", (0, 2)), ChallengeScore("Ana", (1, 2)), "Bo wins the challenge"),
        (ChallengeScore("", (0, 3)), ChallengeScore("", (1, 1)), "Your friend wins the challenge"),
        (ChallengeScore("", (0, 2)), ChallengeScore("Ana", (1, 1)), "The challenge is a tie"),
    ],
)
def test_the_points_decide(mine, theirs, words):
    assert verdict(mine, theirs, 4) == words
