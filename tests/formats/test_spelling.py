"""Cards as Spanish, French and English players type them."""

import pytest

from game.formats.deal_file import read_deal_file
from game.formats.errors import Cause, FormatError
from game.i18n.problems import error_text


def deal(hands, rules="classic", moves="", label="Seat"):
    seats = [*hands.split("|"), "3", "4"][: max(3, hands.count("|") + 1)]
    lines = "".join(f"{label} {seat}: {cards}\n" for seat, cards in enumerate(seats))
    return read_deal_file(f"President deal 1\nRules: {rules}\n{lines}Leader: 0\n{moves}")


@pytest.mark.parametrize(
    ("rules", "typed", "held"),
    [
        ("classic", "2c*b 10hK*", "Th Kc 2c *r *b"),
        ("classic", "7c 7t As", "7c 7h Ac"),
        ("classic", "7C 7T AS", "7c 7h Ac"),
        ("classic", "7c 8c | 9p", "7h 8h"),
        ("classic", "7c 8c | 9s", "7c 8c"),
        ("classic", "7c 8c", "7c 8c"),
        ("classic", "Rk Dp Vt 10c", "Th Jc Qs Kd"),
        ("classic", "Rca Dco 7tr", "7c Qh Kd"),
        ("classic", "Kc Qd Jt 7p", "7s Jc Qd Kh"),
        ("classic", "Rh Dd 9d", "9d Qd Kh"),
        ("classic", "AA9D | R | V", "9c Qc Ac Ad"),
        ("classic", "R D V", "Jc Qc Kc"),
        ("classic", "RR DD As As", "Qc Qd Kc Kd Ac Ad"),
        ("classic", "R V J", "Jc Kc *r"),
        ("classic", "1 R 10", "Tc Kc Ac"),
        ("classic", "1010", "Tc Td"),
        ("classic", "33 7T KK", "3c 3d 7c Tc Kc Kd"),
        ("classic", "K Q As 9d", "9d Qc Kc As"),
        ("classic", "KK9D", "9d Kc Kd"),
        ("classic", "6*r", "6c *r"),
        ("classic", "2t | 7k | 10c", "2c"),
        ("classic", "DD RC 7T | 3P | 4P", "7c Qd Kh"),
        ("classic", "9cK", "9c Kc"),
        ("classic", "7 ♥ R ♠", "7h Ks"),
        ("classic", "7-8-V", "7c 8c Jc"),
        ("classic", "Dame de cœur, as de pique et 7 trèfle", "7c Qh As"),
        ("classic", "deux rois, paire d’as, comodín negro", "Kc Kd Ac Ad *b"),
        ("classic", "2 reyes y dos de picas", "Kc Kd 2s"),
        ("classic", "as, roi et dame de cœur, 7 de pique", "7s Qh Kh Ah"),
        ("classic", "dos ases, tres de oros", "3d Ac Ad"),
        ("classic", "7 7 dos de oros", "7c 7d 2d"),
        ("classic", "pair of 7s, two kings", "7c 7d Kc Kd"),
        ("classic", "4c-5c-6c-7c, 9c-Th, Kh-Ah", "4c 5c 6c 7c 9c Th Kh Ah"),
        ("classic", "1o 7e 5b", "5c 7s Ad"),
        ("culo", "1o 7e 5b", "5c 7s Ad"),
        ("culo", "1c 12c 7o", "7d Kh Ah"),
        ("culo", "1c 12h 7d", "7d Kh Ac"),
        ("culo", "Ac 7c", "7c Ac"),
        ("culo", "sota caballo rey as", "Jc Qc Kc Ac"),
        ("culo", "S C R", "Jc Qc Kc"),
        ("culo", "So Cc Re", "Jd Qh Ks"),
        ("culo", "1010 1212 111", "Jc Jd Kc Kd Ac Ad As"),
        ("culo", "1 11 55", "5c 5d Qc Ac"),
    ],
)
def test_cards_are_read_in_the_notation_that_the_file_shows(rules, typed, held):
    assert " ".join(deal(typed, rules).hands[0]) == held


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "laid"),
    [
        ("culo", "1 1 5", "0: 11", "Ac Ad"),
        ("culo", "A A 11", "0: 11", "Qc"),
        ("culo", "1 1 11 | 12 5", "0: 11 1: 12", "Qc"),
        ("culo", "1 1 11", "0: 1 1", "Ac Ad"),
        ("classic", "7 7 2", "0: deux sept", "7c 7d"),
        ("classic", "Tb To Tc", "0: tb to tc", "Tc Td Th"),
        ("classic", "10 10 5", "0: 1010", "Tc Td"),
        ("classic", "Kk Kp 7t", "0: KK", "Kd Ks"),
        ("classic", "Dd Dh Rs", "0: DD", "Qd Qh"),
    ],
)
def test_a_move_is_read_in_the_one_way_that_can_be_played(rules, hands, moves, laid):
    assert " ".join(deal(hands, rules, moves).moves[0]) == laid


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "label", "message"),
    [
        ("culo", "1 1 11", "0: 11", "Seat", "Line 7: “11” may mean “Q” or “A A”"),
        ("culo", "11 55", "", "Seat", "Line 3: “11” may mean “Q” or “A A”"),
        ("culo", "5 | 1c 12c", "", "Seat", "Line 4: “1c” may mean “A♣” or “A♥”"),
        ("classic", "7c 8c", "", "Joueur", "Line 3: “7c” may mean “7♣” or “7♥”"),
        ("classic", "AA9D", "", "Seat", "Line 3: “AA9D” may mean “A A 9♦” or “A A 9 Q”"),
        ("classic", "*RRD | V", "", "Seat", "Line 3: “*RRD” may mean “*r K Q” or “* K K Q”"),
        ("classic", "7T | 9K | AK", "", "Seat", "Line 3: “7T” may mean “7 T” or “7♣”"),
        ("culo", "1c 12c 7d", "", "Seat", "Line 3: “1c” may mean “A♣” or “A♥”"),
        ("classic", "4c-7c", "", "Seat", "Line 3: “4c-7c” may mean “4♣ 7♣” or “4♣ 5♣ 6♣ 7♣”"),
        ("classic", "Kh, 5 – 7", "", "Seat", "Line 3: “5-7” may mean “5 7” or “5 6 7”"),
        ("classic", "deux sept", "", "Joueur", "Line 3: “deux sept” may mean “7 7” or “2 7”"),
        ("classic", "dos tres 5 dos K♥", "", "Seat", "Line 3: “tres 5” may mean “5 5 5” or “3 5”"),
        ("classic", "10o 5e", "", "Jugador", "Line 3: “10o” may mean “T♦” or “J♦”"),
        ("classic", "J 5", "", "Jugador", "Line 3: “J” may mean “*” or “V”"),
        ("classic", "11 K", "", "Jugador", "Line 3: “11” may mean “A A” or “Q”"),
        ("culo", "11 D V", "", "Joueur", "Line 3: “11” may mean “Q” or “A A”"),
        (
            *("classic", "sota rey de oros", "", "Jugador"),
            "Line 3: “sota rey de oros” may mean “sota♦ rey♦” or “sota rey♦”",
        ),
        ("classic", "R D J", "", "Seat", "Line 3: “J” may mean “V” or “*”"),
    ],
)
def test_two_readings_are_both_named(rules, hands, moves, label, message):
    with pytest.raises(FormatError) as caught:
        deal(hands, rules, moves, label)
    assert error_text(caught.value).startswith(message)


def test_the_spanish_numbers_are_courts_with_no_rules_line():
    text = "Presidente reparto 1\nJugador 1: 10 11 12\nJugador 2: 5\nJugador 3: 6\nSale: 1"
    assert read_deal_file(text).hands[0] == ("Jc", "Qc", "Kc")


@pytest.mark.parametrize("label", ["Seat", "Jugador", "Joueur"])
@pytest.mark.parametrize(
    ("typed", "held"), [("as dos tres rey", "3c Kc Ac 2c"), ("roi et dame de cœur", "Qh Kh")]
)
def test_names_are_read_alike_under_any_label(label, typed, held):
    assert " ".join(deal(typed, label=label).hands[0]) == held


@pytest.mark.parametrize("typed", ["7h 8p", "reyes", "R D V | K Q", "12 K", "1 0"])
def test_what_no_one_notation_reads_is_refused(typed):
    with pytest.raises(FormatError) as caught:
        deal(typed)
    assert caught.value.cause in (Cause.AMBIGUOUS_CARD, Cause.UNKNOWN_CARD)
