import json
import random
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import cycle, islice

import pytest
from hypothesis import given, settings

from game.bots.expert import features, layout, weights
from game.bots.expert import position as at
from game.bots.expert.appraisal import appraise
from game.bots.expert.bits import JOKER
from game.bots.expert.network import Network, shipped
from game.bots.expert.proof import Prover
from game.bots.expert.silly_moves import prized
from game.bots.expert.translate import bits_of, order_of, position_of
from game.bots.levels import choose
from game.bots.strong import SLACK
from game.cli import bot
from game.cli.request import Request
from game.rules.cards import ranks_of
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.moves import Cut
from game.rules.options import CHOICES, CLASSIC, PLAY_RULES, PRESETS
from game.rules.pack import pack
from tests.helpers import position
from tests.strategies import any_rules, positions, seeds
from tests.suited import dealt, then
from tools.train.tree import walk

WALKS, EACH_VALUE = 110, 10
WALKED = ("players", *PLAY_RULES, "seating")


def walked_rules():
    """Give rule sets over which each rule's values are spread evenly, in an order of its own."""
    rng = random.Random(0)
    columns = {
        name: rng.sample([*islice(cycle(values), WALKS)], WALKS) for name, values in CHOICES.items()
    }
    rows = ({name: column[row] for name, column in columns.items()} for row in range(WALKS))
    return [CLASSIC.with_changes(row).for_players(row["players"]) for row in rows]


WALKED_RULES = [*walked_rules(), *PRESETS.values()]


def test_the_walks_meet_every_value_of_every_rule_many_times():
    """A value that the other rules make pointless does not count."""
    met = Counter((name, rules.effective.value(name)) for rules in WALKED_RULES for name in WALKED)
    values = [(name, value) for name in WALKED for value in CHOICES[name]]
    assert {value: met[value] for value in values if met[value] < EACH_VALUE} == {}


@pytest.mark.sweep
@pytest.mark.parametrize("part", range(10))
def test_the_compact_position_follows_the_engine_and_features_fit_their_widths(part):
    for seed, rules in [*enumerate(WALKED_RULES)][part::10]:
        for _hand, p, _afters in walk(rules, seed):
            features.encode(p, p[at.TURN], seen := [0] * layout.COUNT)
            assert all(0 <= n <= width for n, width in zip(seen, layout.WIDTHS, strict=True))


def test_the_walk_notices_a_compact_position_that_strays(monkeypatch):
    monkeypatch.setattr(at, "_closes", lambda *_: False)
    with pytest.raises(SystemExit, match="differ"):
        list(walk(PRESETS["tycoon"], 0))


def test_the_fingerprint_is_that_of_the_weights():
    assert sha256(weights.FILE.read_bytes()).hexdigest()[:8] == weights.FINGERPRINT


def test_it_notices_a_rival_that_held_a_card_back_or_split_a_group():
    hand = position("3458 6KKA 779T 9JQ2", "3 pass 7 9 pass K pass pass pass K pass 2", leader=0)
    features.encode(position_of(hand.view(0)), 0, seen := [0] * layout.COUNT)
    held_back, splits = seen[layout.ALL_HELD_BACK], seen[layout.ALL_SPLITS]
    assert (held_back, splits) == (3, 1)


def test_a_network_sums_scaled_bytes_and_refuses_weights_made_for_other_features():
    def network(data):
        header = {"biases": [[8]], "shifts": [0], "last": [1], "bias": -3, "unit": 1}
        header["scales"] = [[3] + [1] * (sum(layout.WIDTHS) - 1)]
        return Network(json.dumps(header).encode() + b"\n" + data)

    minus_two, ones = b"\xfe", b"\1" * (sum(layout.WIDTHS) - 1)
    assert network(minus_two + ones).value([1, 1]) == 0.5
    with pytest.raises(ValueError, match="other features"):
        network(ones)


def seen_by(hand, seat):
    features.encode(position_of(hand.view(seat)), seat, seen := [0] * layout.COUNT)
    return seen


def test_it_sees_the_chance_of_the_lead_grow_with_its_card_and_as_rivals_drop_out():
    def chance(moves):
        hand = position("34QA2 569K 78TK 35JK", moves, leader=3, pass_locks=True)
        return seen_by(hand, 0)[layout.WE_LEAD]

    assert chance("3 Q") < chance("3 Q pass pass") < chance("3 A") == chance("3 2")
    assert chance("3 2") == layout.WIDTHS[layout.WE_LEAD]


@cache
def first_by_force(hand, seat, place):
    """Search the real engine, with the rivals' real cards."""
    table = hand.table
    if len(table.finished) > place or seat in table.fouled:
        return table.finished[place:][:1] == (seat,)
    for cutting in hand.cuts():
        wins = first_by_force(hand.apply(cutting.cards)[0], seat, place)
        if wins == (cutting.seat == seat):
            return wins
    after = (hand.apply(move)[0] for move in hand.view(hand.turn).legal_moves())
    return (any if hand.turn == seat else all)(first_by_force(h, seat, place) for h in after)


@settings(max_examples=150)
@given(any_rules, seeds)
def test_a_proof_holds_in_the_real_engine_and_is_exact_against_one_rival(rules, seed):
    rng, rules = random.Random(seed), rules.with_changes({"players": 3})
    cards = rng.sample(pack(rules)[-18:], 8)
    hand = Hand.start(Deal(rules, (tuple(cards[:4]), tuple(cards[4:7]), (cards[7],)), seed % 3))
    while hand.turn is not None and hand.hands[0]:
        place = len(hand.table.finished)
        proved = Prover(0, place, 100_000).is_certain(position_of(hand.view(0)))
        true = first_by_force(hand, 0, place)
        assert proved == true if len(hand.table.holders_after(0)) == 1 else proved <= true
        hand, _ = hand.apply(rng.choice(hand.view(hand.turn).legal_moves()))


def test_nothing_beats_four_wild_jokers_after_their_revolution():
    hand = dealt("* * * * 9c" + ", ..." * 5, packs=2, wild="jokers", revolution=True)
    p = position_of(then(hand, "* * * *").view(0))
    assert (p[at.REVERSED], p[at.TOP]) == (1, JOKER)
    assert Prover(0, 0, 100_000).is_certain(p)
    assert appraise(hand.view(0), shipped())[0].points == 6


def test_a_search_that_runs_out_of_steps_claims_nothing():
    p = position_of(position("3456789T 3456789T J", "3 pass J").view(0))
    assert Prover(0, 1, 3).is_certain(p) is None


def test_values_cover_every_legal_move_and_the_move_is_the_best():
    fields = {"seat": 1, "dealt": [14, 14, 13, 13], "hand": "34466789TJKA2*", "leader": 0}
    reply = bot.answer("expert", Request(fields | {"rules": {}, "moves": ["55"]}))
    assert set(reply["values"]) == {"66", "*", "pass"}
    assert reply["values"][reply["move"]] == max(reply["values"].values())
    assert all(1 <= points <= 4 for points in reply["values"].values())


def test_a_forced_way_out_is_worth_exactly_the_best_place():
    best = appraise(position("3*2 456 78K 9TJ").view(0), shipped())[0]
    assert (best.points, best.certain) == (4, True)


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(
    ("hands", "moves", "rules", "right"),
    [
        ("KK 345 678 QQ9", "QQ", {}, {"KK"}),
        ("3* 4567 89TJ QKA2", "2", {}, {"*"}),
        (
            "3445667899TQ* 33557TJJQKKA2 4678TTQKKAA22 3456789JJQA2*",
            "3",
            {},
            {"4", "5", "6", "7", "8"},
        ),
        ("52 3467 89TJ QKA6", "6", {"no_top_finish": True}, {"2"}),
    ],
    ids=["goes out", "jokers to go out", "keeps its joker", "sheds a forbidden card"],
)
def test_positions_that_no_good_player_gets_wrong(level, hands, moves, rules, right):
    hand = position(hands, moves, leader=3, **rules)
    assert ranks_of(choose(level, hand.view(0))) in right


def spends_a_prize(view, option):
    p = position_of(view)
    return bits_of(order_of(view.rules, p), option.cards)[0] & prized(p)


@given(positions())
def test_strong_errs_only_on_close_decisions_and_never_by_spending_a_joker(hand):
    view = hand.view(hand.turn)
    if view.gift and view.gift.forced:
        return
    options, move = appraise(view, shipped()), choose("strong", view)
    options = [option for option in options if not isinstance(option.cards, Cut)]
    [chosen] = [option for option in options if option.cards == move]
    assert options[0].points - chosen.points <= SLACK * (view.rules.players - 1)
    assert chosen is options[0] or not (chosen.silly or options[0].certain)
    assert "*" not in ranks_of(move) or chosen is options[0] or spends_a_prize(view, options[0])
