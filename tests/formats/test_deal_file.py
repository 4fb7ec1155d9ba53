import re
import unicodedata
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.deal_file import LARGEST, read_deal_file, write_deal_file
from game.formats.errors import Cause, FormatError
from game.formats.pasted import file_text, read_pasted
from game.formats.text import decoded
from game.i18n.language import LANGUAGES
from game.i18n.problems import error_text
from game.i18n.switches import preset_name, rule_tags
from game.rules.cards import ranks_of
from game.rules.options import CHOICES, CLASSIC, PRESETS
from tests.helpers import FIXTURES
from tests.strategies import positions
from tools.strain.round_trips import by_faces

TEXT = (FIXTURES / "deal-v1.txt").read_text()
LATER = (FIXTURES / "deal-v2.txt").read_text()
HAND = read_deal_file(TEXT)
SHORT = "President deal 1\nSeat 0: 2 Kh K\nSeat 1: A 9 6\nSeat 2: Q Q 5\nLeader: 0\n0: K\n"
SYMBOLS = dict(zip("cdsh", "♣♦♠♥", strict=True))


@given(positions())
def test_any_position_survives_a_round_trip_in_lines_an_email_will_not_break(hand):
    text = write_deal_file(hand)
    assert by_faces(read_deal_file(text)) == by_faces(hand)
    assert all(len(line) <= 72 for line in text.splitlines() if not line.startswith("Rules"))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        *(TEXT.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\n\n").encode(),
        *(TEXT.replace(" ", "\xa0").encode(codec) for codec in ("utf-8", "cp1252")),
        TEXT.replace(" ", "\t").encode(),
        TEXT.upper().encode(),
        TEXT.lower().encode(),
        re.sub(r"\bT([cdsh])", r"10\1", TEXT).encode(),
        re.sub(r"\b(\w)([cdsh])\b", lambda m: f"{m[1]}{SYMBOLS[m[2]]}\ufe0f", TEXT).encode(),
        re.sub(r"\b(\w)([cdsh])\b", lambda m: SYMBOLS[m[2]] + m[1], TEXT).encode(),
        re.sub(r"\b(\w[cdsh]) ", r"\1, ", TEXT).encode(),
        f"Sunday’s hand: what a deal!\n{TEXT}".encode(),
        (
            "On Monday you wrote:\n" + "".join(f"> > {x}\n" for x in TEXT.split("\n")) + "-- \nMe"
        ).encode(),
        TEXT.replace(":", " :").encode(),
        TEXT.replace("President", "Presidente").encode(),
        TEXT.replace("President", "Président").replace("Seat", "Siège").encode("cp1252"),
        TEXT.replace("classic", "Clásico").replace("pass", "paso").encode("cp1252"),
        TEXT.replace("Seat", "Joueur").replace("pass", "je passe").encode(),
        TEXT.replace("Seat 0", "Seat 0 (Ana)").replace("\n0:", "\nAna:").encode(),
        re.sub(r"(?m)^(\d):", r"Jugador \1:", TEXT).encode(),
        f"[26/12/26, 20:15:03] Ana: {TEXT}".encode(),
        "".join(f"26/12/26, 20:15 - Zoé: {x}\n" for x in TEXT.splitlines()).encode(),
        f"Président, donne 3\nQuelle partie !\n{TEXT}".encode(),
        TEXT.replace("Moves:", "Moves").replace("pass", "pase").encode(),
        f"Subject: President deal 1\nTo: Ana\n\n{TEXT}".encode(),
        f"```text\n{TEXT}```\nWas the 7 right?".encode(),
        f"```{TEXT.strip()}```".encode(),
        f"{TEXT}\nEnviado desde mi Galaxy S24".encode(),
        f"{TEXT}\nÀ demain,\nZoé\n\nEnvoyé de mon iPhone".encode("cp1252"),
        f"{TEXT}\nThanks!\nAna\n18:30, tel: 555 0100".encode(),
        f"{TEXT}End\n1: 5c".encode(),
        TEXT.replace("deal 1\n", "deal 1\n-----\n").encode(),
        TEXT.replace("Seat 0", "Seat 0 (Íñigo)").replace(" 0: p", " Íñigo: p").encode("cp1252"),
        TEXT.replace("3: Kh  2: 4c 6h", "2: 4c 6h  3: Kh").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(data):
    assert read_deal_file(decoded(data)) == HAND


def test_suits_may_be_left_out_and_seats_counted_from_one():
    hand = read_deal_file("president deal 1\nseat 1: KK joker\nseat 2: Kc 10\nseat 3: 5\nleader: 2")
    assert (hand.hands, hand.turn) == ((("Kd", "Ks", "*r"), ("Tc", "Kc"), ("5c",)), 1)


def test_the_spanish_pack_may_be_written_as_it_is_marked():
    hand = read_deal_file(
        "President deal 1\nRules: culo\nSeat 0: 1 10 11 12\nSeat 1: 2\nSeat 2: 3\nLeader: 0"
    )
    assert ranks_of(hand.hands[0]) == "JQKA"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "words"),
    [
        ("deal 1", "deal 3", 1, Cause.NEWER, "newer"),
        ("President", "Poker", 1, Cause.NOT_A_DEAL, "President deal 1"),
        ("A 9 6", "A Kh", 3, Cause.CARD_TWICE, "Kh"),
        ("A 9 6", "Q Q Q", 4, Cause.RANK_EXHAUSTED, "Q"),
        ("A 9 6", "A <b>", 3, Cause.UNKNOWN_CARD, "<b>"),
        ("A 9 6", "9p 6p", 2, Cause.AMBIGUOUS_CARD, "ambiguous"),
        ("A 9 6", "1 9", 3, Cause.AMBIGUOUS_CARD, "“1”"),
        ("A 9 6", "♥ 9 6", 3, Cause.AMBIGUOUS_CARD, "♥"),
        ("A 9 6", "", 3, Cause.TOO_FEW_CARDS, "too few"),
        ("Seat 1", "Seat 0", 3, Cause.REPEATED_LINE, "Seat 0"),
        ("Seat 1", "Seat 4", 1, Cause.MISSING_SEAT, "Seat 1"),
        ("Leader: 0\n", "", 1, Cause.MISSING_LEADER, "Leader"),
        ("Leader", "Rules: packs=2\nLeader", 5, Cause.PACK_COUNT, "3 seats"),
        ("Leader: 0", "Leader: 7", 5, Cause.UNKNOWN_SEAT, "7"),
        ("Leader", "Rules: trumps\nLeader", 5, Cause.UNKNOWN_RULE, "trumps"),
        ("Leader", "Rules: equal=yes\nLeader", 5, Cause.UNKNOWN_VALUE, "equal"),
        ("Leader", "Rules: pack=40\nLeader", 3, Cause.NOT_IN_PACK, "9"),
        ("Leader", "Titles: 0 1\nLeader", 5, Cause.BAD_TITLES, "every seat"),
        ("0: K", "0: K\n1: 9", 7, Cause.ILLEGAL_MOVE, "does not beat"),
        ("0: K", "0: A", 6, Cause.ILLEGAL_MOVE, "does not hold"),
        ("0: K", "0: K 2: pass", 6, Cause.OUT_OF_TURN, "seat 1 is to move"),
        ("0: K", "K", 6, Cause.UNKNOWN_LINE, "“K”"),
        ("0: K", "0: K\nAna passe", 7, Cause.UNKNOWN_LINE, "Ana passe"),
        ("0: K", "0: K\nAna juega A", 7, Cause.UNKNOWN_LINE, "Ana juega"),
        ("0: K", "0: K\nnice hand", 7, Cause.UNKNOWN_LINE, "nice hand"),
        ("0: K", "0: K\nReglas raras", 7, Cause.UNKNOWN_RULE, "raras"),
        ("0: K", "0: K\nSeat 3: 4", 7, Cause.UNKNOWN_SEAT, "3"),
        ("0: K", "0: K\n--\n1: A", 8, Cause.LEFT_UNREAD, "“1: A” would be left unread"),
        ("0: K", "0: K\n--\n1 passes", 8, Cause.LEFT_UNREAD, "1 passes"),
        ("0: K", "0: K\n--\nAna\nReglas culo", 9, Cause.LEFT_UNREAD, "Reglas culo"),
        ("0: K", "0: K\nSent from my phone\n1: A", 8, Cause.LEFT_UNREAD, "1: A"),
        ("0: K", "0: K\n```\nSeat 3: 4", 8, Cause.LEFT_UNREAD, "Seat 3: 4"),
        ("Leader", "Rules: equal=skips equal=off\nLeader", 5, Cause.REPEATED_LINE, "equal"),
        ("Seat 1", "Si\ufffdge 1", 3, Cause.UNKNOWN_LINE, "Si\ufffdge"),
        ("0: K", "and then\n0: K", 6, Cause.UNKNOWN_LINE, "and then"),
    ],
)
def test_a_wrong_file_gets_its_line_and_cause(old, new, line, cause, words):
    with pytest.raises(FormatError) as caught:
        read_deal_file(SHORT.replace(old, new))
    assert (caught.value.line, caught.value.cause) == (line, cause)
    assert words in error_text(caught.value)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_rules_may_be_named_as_the_game_shows_them(code, codec, speak):
    def rules_read(name, players=4):
        cards = ["7c", "Jc", "Qc", "Kc", "Ac", "7d"][:players]
        seats = [f"Seat {seat}: {card}" for seat, card in enumerate(cards)]
        text = f"President deal 1\nRules: {name}\n" + "\n".join(seats)
        text = f"{text}\nLeader: 0".replace("ō", "o") if codec == "cp1252" else f"{text}\nLeader: 0"
        return read_deal_file(decoded(text.encode(codec))).deal.rules

    speak(code)
    for preset, rules in PRESETS.items():
        assert rules_read(preset_name(preset)) == rules
    named = [{name: value} for name in CHOICES if name != "players" for value in CHOICES[name][1:]]
    for changes, pack in product(named, (52, 40)):
        rules = CLASSIC.with_changes({"pack": pack, "players": 6} | changes)
        assert rules_read(", ".join((preset_name("classic"), *rule_tags(rules))), 6) == rules


def test_rules_with_no_colon_are_read_on_the_last_line():
    hand = read_deal_file(SHORT.replace("A 9 6", "A 7 6") + "Reglas culo")
    assert hand.deal.rules == PRESETS["culo"].with_changes({"players": 3})


def test_only_the_newest_version_is_written():
    assert write_deal_file(HAND).startswith("President deal 2\n")


@pytest.mark.parametrize(
    "start",
    [
        b"\x89PNG\r\n\x1a\n",
        b"\xff\xd8\xff\xe1",
        b"GIF89a",
        b"RIFF\n\0\0\0WEBPVP8 ",
        b"\0\0\0\x18ftypheic",
        b"\0\0\0\x18ftypmif1",
    ],
)
@pytest.mark.parametrize("size", [10, LARGEST])
def test_a_picture_of_any_size_is_called_one(start, size):
    with pytest.raises(FormatError) as caught:
        file_text(start + bytes(size))
    assert error_text(caught.value).startswith("This is a picture")


@pytest.mark.parametrize("name", ["backup-v1.json", "backup-v2.json", "backup-v3.json"])
@pytest.mark.parametrize("size", [0, LARGEST])
def test_a_backup_of_any_size_is_called_one_whether_chosen_or_pasted(name, size):
    text = (FIXTURES / name).read_text() + " " * size
    for read, given_as in (
        (file_text, text.encode()[: LARGEST + 1]),
        (file_text, text.encode("utf-16")[: LARGEST + 1]),
        (read_pasted, text),
    ):
        with pytest.raises(FormatError) as caught:
            read(given_as)
        assert error_text(caught.value).startswith("This is a backup")


def test_a_long_run_of_combining_marks_is_never_normalised_whole(monkeypatch):
    """That would take quadratic time."""
    lengths, normalize = set(), unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.add(len(text)) or normalize(form, text)
    )
    text = SHORT.replace("Seat 0", "# a" + "\u0301" * 49_000 + "\u0316" * 49_000 + "\nSeat 0")
    assert read_pasted(text) == read_deal_file(SHORT)
    assert lengths == {1}


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(FormatError, match="100 KB"):
        read_deal_file(SHORT + " " * LARGEST)


@settings(max_examples=250)
@given(st.sampled_from([TEXT, SHORT, SHORT, LATER]), st.data())
def test_a_mutated_file_raises_only_the_formats_error(text, data):
    at = data.draw(st.integers(0, len(text)))
    patch = data.draw(
        st.text(st.sampled_from("0129TKjrdh*♥:, \n#=-!(") | st.characters(), max_size=4)
    )
    text = text[:at] + patch + text[at + data.draw(st.integers(0, 8)) :]
    try:
        hand = read_deal_file(decoded(text.encode(errors="replace")))
    except FormatError as error:
        message = error_text(error)
    else:
        message = None
        assert read_deal_file(write_deal_file(hand)) == hand
    assert message is None or message.startswith("Line ")
