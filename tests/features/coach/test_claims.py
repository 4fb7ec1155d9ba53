"""The coach's claims are true of just one move, by a checker that is itself put to the test."""

import ast
from pathlib import Path

import pytest

from game.features.coach.grades import MistakeKind
from game.features.coach.reasons import BLAMING, PROMISES
from game.features.coach.reasons import ReasonKind as Kind
from game.features.coach.words.reasons import blame_text, praise_text
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS, as_move, cards_named
from game.rules.options import PRESETS
from tests.features.coach.claims import EXAMPLES, answer, claim, lead
from tests.features.coach.positions import RULE_SETS
from tests.helpers import cards
from tools import claims
from tools.bench.reasons import HANDS
from tools.claims.audit import Tally, audit, table_for
from tools.claims.checker import Checker, Finding
from tools.claims.mistakes import is_mistake_named_well
from tools.claims.tried_move import TriedMove

NAMES = Names(Settings())
COMPARISONS = (Kind.SHEDS_MORE, Kind.HELPS_LAST_CARD, Kind.KEEPS_WEAKER, Kind.EASIER_TO_BEAT)


def check(reason):
    return Checker(0).check(EXAMPLES[reason.kind].hand, reason)


def sentences(kind, subject=""):
    view, reason = EXAMPLES[kind].hand.view(0), claim(kind)
    praise = "" if kind in BLAMING else praise_text(view, reason, NAMES)
    return blame_text(view, reason, NAMES, subject), praise


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_of_reason_is_found_true_and_worded_from_both_sides(kind):
    assert check(claim(kind)) is Finding.TRUE
    assert sentences(kind, "That") == EXAMPLES[kind][2:]


@pytest.mark.parametrize("code", ["es", "fr"])
def test_each_kind_of_reason_has_its_own_sentence_in_each_language(code, speak):
    english = {text for kind in Kind for text in sentences(kind)}
    speak(code)
    said = [sentences(kind) for kind in Kind]
    assert english & {text for pair in said for text in pair} == {""}
    assert len({blame for blame, _praise in said}) == len(Kind)


@pytest.mark.parametrize("kind", Kind)
def test_the_checker_rejects_a_claim_that_is_made_of_the_wrong_move(kind):
    reason = claim(kind)
    assert check(reason._replace(better=reason.worse, worse=reason.better)) is Finding.FALSE


@pytest.mark.parametrize("kind", Kind)
def test_the_checker_rejects_a_claim_that_is_as_true_of_the_other_move(kind):
    reason = claim(kind)
    found = {check(reason._replace(better=m, worse=m)) for m in (reason.better, reason.worse)}
    assert found == {Finding.FALSE, *([] if kind in COMPARISONS else [Finding.TRUE_OF_BOTH])}


@pytest.mark.parametrize("kind", Kind)
def test_the_checker_rejects_a_claim_that_names_the_wrong_cards_seat_or_number(kind):
    reason = claim(kind)
    other_cards = cards_named("Ts Th Td")
    wrong = {
        "cards": other_cards,
        "instead": other_cards,
        "seat": 3 - reason.seat,
        "number": reason.number + 1,
        "rule": "master_card",
        "answers": reason.answers[1:],
    }
    assert check(reason._replace(worse=None)) is (
        Finding.TRUE if kind in PROMISES else Finding.FALSE
    )
    for field, value in wrong.items():
        if getattr(reason, field):
            assert check(reason._replace(**{field: value})) is Finding.FALSE, field


def test_the_checker_rejects_a_promise_that_only_the_cards_as_they_lie_would_keep():
    promised = claim(Kind.WAY_OUT)
    hand = lead("5K", "6 3A")
    reason = promised._replace(better=cards(hand, "K"), worse=None)
    assert Checker(0).check(hand, reason) is Finding.FALSE


def test_the_checker_rejects_a_line_that_does_not_go_out():
    reason = claim(Kind.WAY_OUT)
    assert check(reason._replace(line=(reason.better, reason.worse))) is Finding.TRUE
    assert check(reason._replace(line=(reason.better,))) is Finding.FALSE


def test_the_checker_rejects_blame_for_a_split_when_the_other_move_splits_another_group():
    hand = answer("477JJ", "5")
    reason = claim(Kind.SPLITS)._replace(
        cards=cards(hand, "77"), better=cards(hand, "J"), worse=cards(hand, "7")
    )
    assert Checker(0).check(hand, reason) is Finding.TRUE_OF_BOTH


@pytest.mark.parametrize(
    ("kind", "played", "best"),
    [
        (MistakeKind.PASSED, "pass", "J"),
        (MistakeKind.PLAYED, "J", "pass"),
        (MistakeKind.SPENT_JOKER, "*", "J"),
        (MistakeKind.SPLIT, "7", "J"),
        (MistakeKind.TOO_HIGH, "J", "7"),
        (MistakeKind.TOO_LOW, "7", "J"),
        (MistakeKind.KEPT_WHOLE, "77", "7"),
        (MistakeKind.TOO_FEW, "7", "77"),
    ],
)
def test_the_checker_rejects_the_name_of_a_mistake_that_the_best_move_makes(kind, played, best):
    hand = answer("477J*", "5", larger="any")
    played, best = (TriedMove(hand, 0, as_move(cards(hand, move))) for move in (played, best))
    assert is_mistake_named_well(kind, played, best)
    assert not is_mistake_named_well(kind, best, played)
    assert not is_mistake_named_well(kind, played, played)
    assert not is_mistake_named_well(MistakeKind.MISSED_CUT, TriedMove(hand, 0, PASS), best)


def test_the_checker_takes_nothing_from_the_coach_or_the_bots_but_the_types_of_its_claims():
    paths = [path for path in Path(claims.__file__).parent.glob("*.py") if path.stem != "audit"]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    imported = {
        f"{node.module}.{name.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom) and not node.module.startswith("game.rules")
        for name in node.names
    }
    assert {name.rpartition(".")[2] for name in imported if name.startswith("game.")} == {
        "PROMISES",
        "Reason",
        "ReasonKind",
        "MistakeKind",
    }


def test_the_benchmark_sits_at_every_preset_and_size_with_either_pack():
    tables = {table_for(number) for number in range(HANDS)}
    plain = {rules.for_players(n).effective for rules in PRESETS.values() for n in range(2, 13)}
    assert plain <= tables
    assert {rules.players for rules in tables if rules.pack == 32} == set(range(2, 13))
    assert {rules.players for rules in tables if rules.packs == 2} == set(range(6, 13))


@pytest.mark.sweep
@pytest.mark.parametrize("first", range(0, 22, 2))
def test_no_claim_in_whole_hands_is_false_or_true_of_both_moves(first):
    tally = sum(map(audit, range(first, first + 2)), Tally())
    assert tally.failures == []
    assert tally.counts["claims"] > 10


@pytest.mark.sweep
@pytest.mark.parametrize("number", range(len(PRESETS), len(RULE_SETS)))
def test_nor_is_any_under_house_rules(number):
    tally = audit(number, RULE_SETS[number])
    assert (tally.failures, bool(tally.kinds)) == ([], True)
