"""How the bots that need no network play wild cards, runs, suits and cuts."""

import pytest

from game.bots import generic
from game.bots.levels import LEVELS, choose, cuts
from tests.suited import dealt, written

ALL, CAREFUL = ("beginner", "casual", "generic"), ("casual", "generic")
WILD, RUNS, MASTER = {"wild": "jokers"}, {"runs": "above"}, {"master_card": "3d"}
TWO_PACKS = {"packs": 2}
OWN, TITLES = {"own_turn": True}, (0, 1, 2)

CASES = {
    "leads a low run whole": (ALL, "4h 5h 6h 9c Tc Qs", "", RUNS, "4h-5h-6h"),
    "answers a run": (ALL, "7h 8h 9h 4d Qs", "3c-4c-5c", RUNS, "7h-8h-9h"),
    "keeps pairs before a run": (("casual",), "4h 4s 5h 5s 6h 6s Qs", "", RUNS, "4s 4h"),
    "adds no joker to a low lead": (("beginner", "casual"), "4h 6s 9c Jd *", "", WILD, "4h"),
    "prefers a natural pair": (ALL, "4h 7s 9c 9d Jd *", "5c 5d", WILD, "9c 9d"),
    "keeps a wild card early on": (CAREFUL, "3h 4h 6s 7d 9c Td *", "5c 5d", WILD, "pass"),
    "spends one wild card at most": (ALL, "3h 4h 6s 9c * *", "5c 5d 5h", WILD, "pass"),
    "goes out with a wild card": (ALL, "4h *", "", WILD, "4h *"),
    "makes a winner with one": (("casual",), "4h 2h *", "Kc Kd", WILD, "2h *"),
    "keeps a low master card": (ALL, "3d 4h 6s 7d 9c", "", MASTER, "4h"),
    "answers before using it": (ALL, "3d 4h 5s 7d 9c", "8c", MASTER, "9c"),
    "spends it to run out": (ALL, "3d 4h", "2c 2h", MASTER, "3d"),
    "spares its run": (CAREFUL, "4d 9c 9h Tc Jc", "8s", RUNS, "9h"),
    "beats a joker": (ALL, "3s 3h 6s 7d 9c", "*", {"spade_three": True}, "3s"),
    "closes before its last card": (CAREFUL, "4h 8s", "", {"eight_closes": True}, "8s"),
    "sheds low under a jack": (CAREFUL, "3h 6s Td Kc Ac", "Js", {"jack_reverses": True}, "3h"),
    "lays a low pair on a king": (ALL, "4h 4s 6s 7d 9c", "Kc", {"larger": "any"}, "4s 4h"),
    "keeps either master card": (ALL, "3d 3d 4h 6s 7d", "", MASTER | TWO_PACKS, "4h"),
    "leads five of a rank": (ALL, "4c 4c 4d 4h 4h 7d 9c Qs", "", TWO_PACKS, "4c 4c 4d 4h 4h"),
    "lays one copy of two": (ALL, "4c 2h 2h", "Ac", TWO_PACKS | {"top_rank": "closes"}, "2h"),
    "locks the suit": (("casual",), "4d 9c 9h", "8h", {"suit_lock": True}, "9h"),
}


def move(bot, hand):
    view = hand.view(hand.turn)
    return written(hand, generic.decide(view) if bot == "generic" else choose(bot, view))


@pytest.mark.parametrize(
    ("bot", "case"), [(bot, case) for case, (bots, *_) in CASES.items() for bot in bots]
)
def test_with_the_rest_of_the_pack_unseen_it(bot, case):
    _, holding, top, rules, expected = CASES[case]
    hands = f"{top.replace('-', ' ')} ..., {holding}" + ", ..." * (4 if "packs" in rules else 2)
    assert move(bot, dealt(hands, top, leader=0 if top else 1, **rules)) == expected


@pytest.mark.parametrize("bot", ALL)
@pytest.mark.parametrize(
    ("holding", "rules", "expected"),
    [("4h 8s", {"eight_closes": True}, "8s"), ("4h 3d", MASTER, "3d"), ("4h *", WILD, "*")],
)
def test_no_forbidden_card_is_kept_for_last(bot, holding, rules, expected):
    assert move(bot, dealt(f"{holding}, ..., ...", no_top_finish=True, **rules)) == expected


@pytest.mark.parametrize("bot", ALL)
def test_no_trump_is_spent_on_its_own_play_but_a_last_card_is(bot):
    assert move(bot, dealt("Kc 3h 4d 6s *, ..., ...", "Kc, pass, pass", **OWN)) == "pass"
    assert move(bot, dealt("5c 9h, ..., ...", "5c, pass, pass", **OWN)) == "9h"


def test_the_casual_player_adds_a_loser_to_its_own_play():
    assert move("casual", dealt("5c 3h 4d 7s, ..., ...", "5c, pass, pass", **OWN)) == "7s"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("holding", "gift"), [("Qc Kc Ac Ah", "Ah *"), ("Qh Kh Ac Ah", "Ac *")])
def test_a_forced_gift_spares_a_run(level, holding, gift):
    assert move(level, dealt(f"..., ..., 4d {holding} *", titles=TITLES, **RUNS)) == gift


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_return_spares_the_three_of_spades(level):
    rules = {"titles": TITLES, "spade_three": True, "exchange": "worst"}
    assert move(level, dealt("3c 3s 3h, ..., 4d Kc Ac", "Kc Ac", **rules)) == "3c 3h"


@pytest.mark.parametrize("bot", ALL)
def test_neither_a_wild_two_nor_the_master_card_is_given_back(bot):
    rules = {"titles": TITLES, "wild": "twos", "aces_high": True, **MASTER}
    assert move(bot, dealt("2c 3d 5h 6s, ..., 4d Kc Ac", "Kc Ac", **rules)) == "5h 6s"


def test_the_casual_player_gives_back_higher_cards_before_a_run():
    hand = dealt("3h 4h 5h 7c 9s, ..., 4d Kc Ac", "Kc Ac", titles=TITLES, **RUNS)
    assert move("casual", hand) == "7c 9s"


@pytest.mark.parametrize(
    ("top", "holding", "rules", "cutters"),
    [
        ("9c", "9d 9h 9s 3c 4c 5d", {}, ["beginner", "casual"]),
        ("2c", "2d 2h 2s 3c 4c 5d", {}, ["beginner"]),
        ("2c", "2d 2h 2s 3c", {}, ["beginner", "casual"]),
        ("9c", "9d 9h 9s 2c", {"no_top_finish": True}, []),
        ("9c", "9d 9h 3c", {}, []),
    ],
)
def test_a_cut_is_made_unless_it_fouls_or_wastes_the_best_cards(top, holding, rules, cutters):
    view = dealt(f"{top} ..., {holding}, ...", top, cut_in=True, **rules).view(1)
    assert [level for level in ("beginner", "casual") if cuts(level, view)] == cutters


@pytest.mark.parametrize(
    ("top", "holding", "is_seen"),
    [("9c", "9d 9h 9s 3c", False), ("9c", "9d 9h 9s", True), ("9c 9d 9h", "9s 3c 4c", True)],
)
def test_out_of_turn_the_beginner_sees_only_an_obvious_cut(top, holding, is_seen):
    view = dealt(f"{top} ..., ..., {holding}", top, cut_in=True).view(2)
    assert (bool(cuts("beginner", view)), bool(cuts("casual", view))) == (is_seen, True)


@pytest.mark.parametrize("bot", [*LEVELS, "generic"])
def test_the_opening_card_is_laid_although_lower_ones_are_held(bot):
    hand = dealt("3c 4d 5s Qh Ac, ..., ...", first_lead="Qh", opening="card")
    assert move(bot, hand) == "Qh"
