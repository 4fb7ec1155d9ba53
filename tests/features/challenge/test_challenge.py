from dataclasses import replace

import pytest

from game.features.challenge.matches import CHALLENGE, current_challenge
from game.features.challenge.words import other, reader, sides_of_an_answer, verdict
from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.match.challenger import ChallengeScore
from game.rules.match import Length
from game.storage.profile import OWN_IDS
from game.storage.recorder import StoredMatch
from game.table.scene import Phase
from tests.fakes import Tab, World, everything, imported
from tests.helpers import FIXTURES


def device(name):
    return Tab(world=World(name))


def sent_by(tab, name):
    challenge = challenge_from(tab.game.state, name, tab.profile.own_id())
    return read_challenge(write_challenge(challenge))


def accept(tab, challenge):
    tab.profile.take_up(CHALLENGE, challenge.begin(tab.profile.settings.face))
    return tab.sit(at=StoredMatch(tab.profile, CHALLENGE))


@pytest.mark.parametrize("length", [Length(), Length("endless"), Length("hands", 2)])
def test_the_same_moves_tie_and_the_link_back_holds_both(length):
    ana, bo = Tab(), device("bo").sit().play_to(Phase.HAND_OVER)
    ana.profile.change(length=length)
    ana.sit().play_to(Phase.HAND_OVER)
    sent = sent_by(ana.play_to(Phase.MATCH_OVER if length.count == 2 else Phase.HAND_OVER), "Ana")
    own = bo.storage["match"]
    accept(bo, sent).play_to(Phase.MATCH_OVER)
    assert (bo.game.state.hand, bo.storage["match"]) == (ana.game.state.hand, own)
    score = sent.score._replace(name="Bo", player=bo.profile.own_id())
    assert sent_by(bo, "Bo") == sent._replace(score=score, answered=sent.score)


@pytest.mark.parametrize(("own", "worn"), [("cat", "cat"), ("lion", "lion"), ("fox", "lion")])
def test_the_friend_keeps_their_face_unless_a_rival_has_it(own, worn):
    ana = Tab()
    ana.profile.begin_match()
    sent = sent_by(ana.sit().play_to(Phase.HAND_OVER), "Ana")
    assert sent.faces == ("lion", "fox", "owl", "bear")
    assert tuple(player.face for player in sent.begin(own).players) == (worn, *sent.faces[1:])


def test_the_same_link_resumes_and_another_persons_replaces():
    sent = sent_by(Tab().sit().play_to(Phase.HAND_OVER), "Ana")
    bo = accept(Tab(), sent)
    bo.act()
    assert accept(Tab(bo.storage), sent).game.state == bo.game.state
    another = sent._replace(score=sent.score._replace(name="Cy"))
    assert accept(Tab(bo.storage), another).game.state.hand.moves == ()


def test_a_finished_one_is_on_offer_until_the_next_match():
    bo = accept(Tab(), sent_by(Tab().sit().play_to(Phase.HAND_OVER), "Ana"))
    assert current_challenge(bo.play_to(Phase.MATCH_OVER).profile) == bo.game.state
    bo.profile.begin_match()
    assert current_challenge(bo.profile) is None


def test_one_made_of_a_daily_deal_is_no_daily_result_and_moves_with_a_backup():
    ana = Tab().sit_daily().play_to(Phase.MATCH_OVER)
    bo = accept(device("bo"), sent_by(ana, "Ana"))
    bo.profile.match(CHALLENGE).save(replace(bo.game.state, begun=bo.profile.world.time() + 100))
    assert imported(ana.profile, everything(bo.profile))
    assert ana.profile.match(CHALLENGE).load() == bo.profile.match(CHALLENGE).load()
    assert accept(bo, sent_by(ana, "Ana")).play_to(Phase.MATCH_OVER).daily.results() == {}


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        (ChallengeScore("", (0, 2)), ChallengeScore("Ana", (1, 2)), "You win the challenge!"),
        (ChallengeScore("Bo", (0, 3)), ChallengeScore("Ana", (0, 2)), "Ana wins the challenge"),
        (ChallengeScore("", (0, 3)), ChallengeScore("", (1, 1)), "Your friend wins the challenge"),
        (ChallengeScore("", (0, 2)), ChallengeScore("Ana", (1, 1)), "The challenge is a tie"),
    ],
)
def test_the_points_decide(mine, theirs, words):
    assert verdict(reader(mine), other(theirs), 4) == words


def told(profile, answer):
    ids, name = profile.get(OWN_IDS), profile.settings.name
    return verdict(*sides_of_an_answer(answer.answered, answer.score, ids, name), 4)


@pytest.mark.parametrize("name", ["", "Sam"])
@pytest.mark.parametrize("sender_wins", [True, False])
def test_an_answer_tells_only_the_winner_that_they_won(name, sender_wins):
    ana, bo, cy = Tab().sit().play_to(Phase.HAND_OVER), device("bo"), device("cy")
    for tab in (ana, bo):
        tab.profile.change(name=name)
    answer = sent_by(accept(bo, sent_by(ana, name)).play_to(Phase.MATCH_OVER), name)
    first, second = ((0,), (3,)) if sender_wins else ((3,), (0,))
    answer = answer._replace(
        answered=answer.answered._replace(places=first), score=answer.score._replace(places=second)
    )
    winner, loser = (ana, bo) if sender_wins else (bo, ana)
    assert told(winner.profile, answer) == "You win the challenge!"
    assert told(loser.profile, answer) == f"{name or 'Your friend'} wins the challenge"
    which = "first" if sender_wins else "second"
    assert told(cy.profile, answer) == f"The {which} player wins the challenge"
    assert imported(cy.profile, everything(winner.profile))
    assert told(cy.profile, answer) == "You win the challenge!"


@pytest.mark.parametrize(
    ("name", "winner", "words"),
    [
        ("", "", "The second player wins the challenge"),
        ("Ana", "", "Your friend wins the challenge"),
        ("", "Bo", "Bo wins the challenge"),
        ("Bo", "Bo", "You win the challenge!"),
    ],
)
def test_a_released_answer_has_no_ids_and_so_goes_by_the_names(name, winner, words):
    answer = read_challenge((FIXTURES / "challenge-v1.txt").read_text().rpartition("=")[2])
    profile = Tab().profile
    profile.change(name=name)
    assert told(profile, answer._replace(score=answer.score._replace(name=winner))) == words
