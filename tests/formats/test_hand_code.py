import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats import hand_code as code
from game.formats.deal_file import read_deal_file
from game.formats.errors import Cause, FormatError
from game.formats.hand_code import read_code, write_code
from game.formats.pasted import read_pasted
from game.rules.options import CHOICES, CLASSIC
from tests.helpers import FIXTURES, position
from tests.strategies import positions, seeds
from tools.random_play import random_hand

LINK = (FIXTURES / "link-v1.txt").read_text().strip()
HAND = read_deal_file((FIXTURES / "deal-v1.txt").read_text())


def cause(text):
    with pytest.raises(FormatError) as caught:
        read_pasted(text)
    return caught.value.cause


@given(positions())
def test_any_position_survives_a_round_trip(hand):
    assert read_code(write_code(hand)) == hand


def test_so_does_part_of_a_pack():
    hand = position("2KK9 A96 QQ5", "9 A")
    assert read_code(write_code(hand)) == hand


@given(seeds)
def test_a_whole_classic_hand_fits_a_chat_message(seed):
    assert len(write_code(list(random_hand(CLASSIC, seed))[-1])) < 250


def test_a_version_1_link_opens_whole():
    assert read_pasted(LINK) == HAND
    assert HAND.table.finished == (2, 1, 0, 3)


def test_rules_keep_the_numbers_that_links_know_them_by():
    numbered = " ".join(f"{name}={','.join(map(str, values))}" for name, values in CHOICES.items())
    assert numbered.startswith(
        "players=4,3,5,6,7,8,2,9,10,11,12 pack=52,40,32 jokers=2,0,1 aces_high=False,True "
        "equal=off,allowed,skips,or_nothing revolution=False,True pass_locks=False,True "
        "top_rank=plain,closes,single four_closes=False,True no_top_finish=False,True "
        "first_lead=after_dealer,3c,Qh,3d,7d later_leads=last,first "
        "exchange_limit=0,1,2,3,4,5,6,7,8,9,10 threes=low,under_ace,top wild=none,jokers,twos "
        "runs=off,higher,above run_revolution=0,4,5 larger=off,fours,any suit_lock=False,True "
        "eight_closes=False,True jack_reverses=False,True spade_three=False,True "
        "master_card=none,2d,Ad,3d cut_in=False,True own_turn=False,True bankruptcy=False,True "
        "exchange=choice,worst,none seating=fixed,by_title "
        "packs=1,2 deal=all,even opening=free,card"
    )


@pytest.mark.parametrize(
    "form", ["{}.", "({})", "{}&fbclid=x", "{}?utm_source=a", "Try this President deal: {} !"]
)
def test_a_link_survives_a_chat_app(form):
    assert read_pasted(form.format(LINK)) == HAND


def test_a_link_cut_anywhere_says_so():
    start = LINK.index("=") + 1
    assert {cause(LINK[:end] + "…") for end in range(start, len(LINK))} == {Cause.CUT_OFF}


def test_a_changed_link_is_damaged_and_a_later_version_newer():
    assert cause(LINK[:-20] + LINK[-20:].swapcase()) is Cause.DAMAGED
    assert cause(LINK.replace("hand=1", "hand=3")) is Cause.NEWER


@settings(max_examples=150)
@given(positions(), st.data())
def test_a_mutated_code_with_a_true_checksum_raises_only_the_formats_error(hand, data):
    text = write_code(hand)[:-4]
    at = data.draw(st.integers(3, len(text) - 1))
    text = text[:at] + data.draw(st.sampled_from(code.DIGITS)) + text[at + 1 :]
    try:
        read = read_code(text + code._check(text))
    except FormatError:
        return
    assert read_code(write_code(read)) == read
