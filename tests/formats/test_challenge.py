import json
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from game.bots.levels import LEVELS
from game.formats.challenge_code import Challenge, challenge_from, read_challenge, write_challenge
from game.formats.errors import Cause, FormatError
from game.formats.hand_code import CHALLENGE, read_code, sealed, write_code
from game.formats.pasted import pasted_link
from game.match.challenger import ChallengeScore
from game.match.players import PERSON, Player
from game.match.state import read_save, write_save
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, PRESETS, Rules

LINK, LINK_BACK = (Path(__file__).parents[1] / "fixtures" / "challenge-v1.txt").read_text().split()
CODE = LINK.partition("=")[2]
SENT = Challenge(
    "0f" * 32,
    PRESETS["culo"],
    ("beginner", "strong", "expert"),
    ChallengeScore("Zoé 🦊", (0, 3, 1), True),
)


def cause(read, text):
    with pytest.raises(FormatError) as caught:
        read(text)
    return caught.value.cause


def test_the_first_version_is_still_read_and_is_short():
    assert read_challenge(CODE) == SENT
    assert read_challenge(LINK_BACK.partition("=")[2]) == Challenge(
        "daily/2027-01-15",
        CLASSIC,
        ("strong",) * 3,
        ChallengeScore("", (1, 1, 0)),
        ChallengeScore("Ana", (2, 0, 3)),
    )
    assert (write_challenge(SENT), CODE.isalnum(), len(CODE) < 100) == (CODE, True, True)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", ["", "00ab", "00AB", "abc", "\0 ñ&=🎩", "x" * 1000])
def test_every_level_and_any_seed_come_back(level, seed):
    sent = Challenge(seed, Rules(6), (level,) * 5, ChallengeScore("<b>Ana</b>", (5, 0) * 40))
    assert read_challenge(write_challenge(sent)) == sent


def test_a_cut_off_damaged_or_newer_code_says_so():
    assert {cause(read_challenge, CODE[:end]) for end in range(len(CODE))} == {Cause.CUT_OFF}
    slips = (CODE[:at] + "xy"[CODE[at] == "x"] + CODE[at + 1 :] for at in range(3, len(CODE)))
    assert {cause(read_challenge, slip) for slip in slips} == {Cause.DAMAGED}
    assert cause(read_challenge, "2" + CODE[1:]) is Cause.NEWER
    assert cause(read_challenge, sealed("0119", CHALLENGE)) is Cause.NEWER


@pytest.mark.parametrize("places", [(), (4,), (0,) * 1000])
def test_impossible_places_are_refused(places):
    code = write_challenge(SENT._replace(run=ChallengeScore("", places)))
    assert cause(read_challenge, code) is Cause.DAMAGED


def test_a_name_is_one_short_line():
    code = write_challenge(SENT._replace(run=ChallengeScore("A\n\u202e" + "n" * 99, (0,))))
    assert read_challenge(code).run.name == "A " + "n" * 18


def test_a_hand_and_a_challenge_are_never_taken_for_each_other():
    assert cause(read_code, CODE) is Cause.DAMAGED
    assert cause(read_challenge, write_code(SENT.begin().hand)) is Cause.DAMAGED


@pytest.mark.parametrize(
    "text",
    [
        f"Can you beat that? {LINK}.",
        f"[12:01] Zoé: ({LINK}&fbclid=x)",
        f"> {LINK[:70]}\n> {LINK[70:]}\nSee you",
        f"{LINK[:60]}\u200b{LINK[60:]}",
        f"https://mail.example/out?url={quote(LINK, safe='')}",
        f"{LINK.partition('?')[0]}?daily or {LINK}",
        f"here: {CODE}!",
    ],
)
def test_a_mangled_link_is_found(text):
    assert pasted_link(text)["challenge"] == CODE


def test_the_friend_plays_as_many_hands_and_the_rival_is_saved():
    save = SENT.begin()
    assert (save.match, save.levels) == (ScoreSheet(SENT.rules, Length("hands", 3)), SENT.levels)
    assert read_save(write_save(save), LEVELS).rival == SENT.run


@pytest.mark.parametrize("places", [[0, 1], [0, 1, 4], "031"])
def test_a_saved_rival_must_fit_the_match(places):
    document = json.loads(write_save(SENT.begin()))
    document["rival"]["places"] = places
    assert cause(lambda text: read_save(text, LEVELS), json.dumps(document)) is Cause.DAMAGED


def test_there_is_none_without_a_finished_hand_one_person_and_a_seed_that_fits():
    save = SENT.begin()
    played = replace(save, match=save.match.after((1, 0, 2, 3)))
    assert challenge_from(played, "Bo") == SENT._replace(run=ChallengeScore("Bo", (1,)))
    two = replace(played, players=(PERSON, PERSON, Player("casual"), Player("casual")))
    for unfit in (save, two, replace(played, seed="🎩" * 1000)):
        assert challenge_from(unfit, "Bo") is None
