from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.levels import LEVELS
from game.formats.challenge_code import (
    MOST_SHUFFLES,
    Challenge,
    challenge_from,
    read_challenge,
    write_challenge,
)
from game.formats.errors import Cause, FormatError
from game.formats.hand_code import CHALLENGE, DIGITS, read_code, sealed, write_code
from game.formats.match import MATCH
from game.formats.pasted import pasted_link
from game.match.challenger import ChallengeScore
from game.match.players import against, friend
from game.match.state import MatchState
from game.match.unattended import play_hand, play_match
from game.rules.deal import next_deal, shuffles_of
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, PRESETS, Rules
from game.tasks import finish
from tests.helpers import FIXTURES
from tests.strategies import any_rules


def codes(name):
    return [link.partition("=")[2] for link in (FIXTURES / name).read_text().split()]


LINK, LINK_BACK = (FIXTURES / "challenge-v1.txt").read_text().split()
CODE = LINK.partition("=")[2]
SEED, BO = "5e" * 32, "00000000000000b0"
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


def test_the_first_version_is_still_read():
    assert read_challenge(CODE) == SENT
    assert read_challenge(LINK_BACK.partition("=")[2]) == Challenge(
        "daily/2027-01-15",
        CLASSIC,
        ("strong",) * 3,
        ChallengeScore("", (1, 1, 0)),
        ChallengeScore("Ana", (2, 0, 3)),
    )
    [in_character] = map(read_challenge, codes("challenge-cast.txt"))
    assert in_character.score == ChallengeScore("Bo", (7, 0))
    assert " ".join(in_character.faces) == "koala lion fox owl bear bull cat rabbit"


def test_version_2_is_written_and_is_short():
    code = write_challenge(SENT)
    assert (code[0], code.isalnum(), len(code) < 100) == ("2", True, True)
    kept = codes("challenge-v2.txt")
    assert [write_challenge(read_challenge(code)) for code in kept] == kept


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", ["", "00ab", "00AB", "abc", "\0 ñ&=🎩", "x" * 1000])
def test_every_level_and_any_seed_come_back(level, seed):
    sent = Challenge(seed, Rules(6), (level,) * 5, ChallengeScore("<b>Ana</b>", (5, 0) * 40))
    assert read_challenge(write_challenge(sent)) == sent


def test_a_cut_off_damaged_or_newer_code_says_so():
    assert {cause(read_challenge, CODE[:end]) for end in range(len(CODE))} == {Cause.CUT_OFF}
    slips = (CODE[:at] + "xy"[CODE[at] == "x"] + CODE[at + 1 :] for at in range(3, len(CODE)))
    assert {cause(read_challenge, slip) for slip in slips} == {Cause.DAMAGED}
    assert cause(read_challenge, "3" + CODE[1:]) is Cause.NEWER
    assert cause(read_challenge, sealed("0119", CHALLENGE)) is Cause.NEWER


@pytest.mark.parametrize("places", [(), (4,), (0,) * 1000])
def test_impossible_places_are_refused(places):
    code = write_challenge(SENT._replace(score=ChallengeScore("", places)))
    assert cause(read_challenge, code) is Cause.DAMAGED


def test_a_name_is_one_short_line():
    code = write_challenge(SENT._replace(score=ChallengeScore("A\n\u202e" + "n" * 99, (0,))))
    assert read_challenge(code).score.name == "A " + "n" * 18


def test_a_hand_and_a_challenge_are_never_taken_for_each_other():
    assert cause(read_code, CODE) is Cause.DAMAGED
    assert cause(read_challenge, write_code(SENT.begin("owl").hand)) is Cause.DAMAGED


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
    state = SENT.begin("owl")
    assert (state.sheet, state.levels) == (ScoreSheet(SENT.rules, Length("hands", 3)), SENT.levels)
    assert (state.players[0].face, state.in_character) == ("owl", False)
    assert MATCH.read(MATCH.write(state)).rival == SENT.score


@pytest.mark.parametrize("places", [[], [0, 1], [0, 1, 4], "031"])
def test_a_saved_rival_must_fit_the_match(places):
    document = MATCH.to_json(SENT.begin("owl"))
    document["rival"]["places"] = places
    assert cause(MATCH.from_json, document) is Cause.DAMAGED


def after(hands, rules=CLASSIC, seed=SEED, length=Length("endless"), **fields):
    """Give a match in which so many hands are over, and the next is dealt."""
    order = tuple(range(rules.players))
    sheet = ScoreSheet(rules, length, (order[::-1],) * hands)
    return MatchState.begin(seed, against(("casual",) * len(order[1:])), sheet, **fields)


def ended(state):
    return finish(play_hand(state, "beginner"))


def sent(state):
    return read_challenge(write_challenge(challenge_from(state, "Bo", BO)))


def test_there_is_none_without_a_finished_hand_one_person_and_a_seed_that_fits():
    played = after(1)
    assert sent(played).score == ChallengeScore("Bo", (3,), player=BO)
    two = replace(played, players=(played.players[0], friend("Ana"), *played.players[2:]))
    too_long = ended(after(0, seed="🎩" * 1000, length=Length("hands", 1)))
    for unfit in (after(0), two, too_long):
        assert challenge_from(unfit, "Bo", BO) is None


@pytest.mark.parametrize("length", [Length(), Length("hands", 4), Length("endless")])
@pytest.mark.parametrize("is_between_hands", [False, True])
def test_a_link_made_in_mid_match_is_the_same_whatever_deals_are_to_come(length, is_between_hands):
    state = ended(after(1, length=length)) if is_between_hands else after(2, length=length)
    played = shuffles_of(CLASSIC, SEED, 2)
    elsewhere = played._replace(packs=played.packs + shuffles_of(CLASSIC, "other", 2).packs)
    other = replace(state, seed=elsewhere, id="other")
    if not is_between_hands:
        other = replace(other, hand=Hand.start(next_deal(other.sheet, elsewhere)))
        assert other.hand != state.hand
    links = {write_challenge(challenge_from(one, "Bo", BO)) for one in (state, other)}
    assert len(links) == 1
    assert len(read_challenge(links.pop()).seed.packs) == 2


def test_a_hands_link_holds_its_cards_and_moves_and_nothing_of_the_seed():
    state = ended(after(0))
    same_cards = ended(after(0, seed=shuffles_of(CLASSIC, SEED, 1)))
    assert write_code(state.hand) == write_code(same_cards.hand)


@given(any_rules, st.data())
def test_the_friend_gets_the_seeds_deals_however_their_own_hands_end(rules, data):
    state = MATCH.read(MATCH.write(sent(after(3, rules)).begin("owl")))
    sheet = state.sheet
    for _ in range(3):
        assert next_deal(sheet, state.seed) == next_deal(sheet, SEED)
        sheet = sheet.after(tuple(data.draw(st.permutations(range(rules.players)))))


def test_a_finished_match_goes_as_its_seed_which_is_shorter():
    assert sent(ended(after(2, length=Length("hands", 3)))).seed == SEED


def test_a_challenge_passed_on_in_mid_match_holds_only_the_deals_played():
    state = ended(sent(after(3)).begin("owl"))
    onward = sent(state)
    assert (onward.seed.packs, onward.answered) == (state.seed.packs[:1], None)


def test_the_answer_to_a_released_link_does_not_pass_its_seed_on():
    """Its sender's match may still be in play."""
    state = finish(play_match(SENT._replace(levels=("beginner",) * 3).begin("owl"), "beginner"))
    answer = sent(state)
    assert (len(answer.seed.packs), answer.answered) == (3, SENT.score)
    assert answer.begin("owl").hand == SENT.begin("owl").hand


def test_a_long_match_in_play_gives_its_first_deals_and_only_their_help():
    challenge = sent(after(MOST_SHUFFLES + 2, Rules(8), assisted=(MOST_SHUFFLES,)))
    assert len(challenge.seed.packs) == len(challenge.score.places) == MOST_SHUFFLES
    assert (challenge.score.assisted, sent(after(2, assisted=(1,))).score.assisted) == (False, True)


@pytest.mark.parametrize("change", [{"dealer": 4}, {"packs": []}, {"packs": ["3c"]}])
def test_stored_shuffles_must_fit_the_match(change):
    document = MATCH.to_json(sent(after(1)).begin("owl"))
    document["shuffles"] |= change
    assert cause(MATCH.from_json, document) is Cause.DAMAGED


@settings(max_examples=300)
@given(st.sampled_from(codes("challenge-v2.txt")), st.data())
def test_a_mutated_code_with_a_true_checksum_raises_only_the_formats_error(code, data):
    body = code[3:-4]
    at = data.draw(st.integers(0, len(body) - 1))
    body = body[:at] + data.draw(st.text(DIGITS, max_size=2)) + body[at + 1 :]
    try:
        state = read_challenge(sealed(body, CHALLENGE)).begin("owl")
    except FormatError:
        return
    assert MATCH.read(MATCH.write(state)) == state
