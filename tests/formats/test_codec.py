import json
import re
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Annotated, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.features.profile.rated_hands import rated_hands
from game.features.profile.record import count_record
from game.formats.codec import Format
from game.formats.errors import Cause, FormatError
from game.i18n.problems import error_text
from game.rules.options import CLASSIC, Rules
from game.storage.merge import compare
from game.storage.transfer import import_through_archive
from game.tasks import finish
from tests.fakes import Tab
from tests.formats.samples import DOCUMENTS, FORMATS, kind_of, read_sample, text_of
from tests.strategies import with_one_value_changed


class Colour(Enum):
    RED = "red"


@dataclass
class Inner:
    size: int
    notes: list[str] = field(default_factory=list)


class Sample(NamedTuple):
    count: int
    flag: bool = True
    word: Annotated[str, ("", "yes")] = ""
    code: Annotated[str, re.compile("[a-z]*")] = ""
    name: Annotated[str, str.strip] = ""
    offset: Annotated[int, range(-1, 2)] = 0
    day: date | None = None
    colour: Colour | None = None
    rules: Rules = CLASSIC
    pair: tuple[int, str] | None = None
    seats: frozenset[int] = frozenset()
    by_day: dict[date, bool] | None = None
    won: bool | None = None
    inner: Annotated[Inner, Format(Inner, 1)] | None = None


SAMPLE = Format(Sample, 1)
WRITTEN = {
    "version": 1,
    "count": 3,
    "flag": False,
    "word": "yes",
    "code": "abc",
    "name": "Ana",
    "offset": -1,
    "day": "2027-01-15",
    "colour": "red",
    "rules": {"players": 5},
    "pair": [1, "a"],
    "seats": [1, 8],
    "by_day": {"2027-01-15": True},
    "won": False,
    "inner": {"version": 1, "size": 0, "notes": ["x"]},
}


def refusal(kind, text):
    with pytest.raises(FormatError) as caught:
        kind.read(text)
    return error_text(caught.value)


def test_every_kind_of_field_is_read_and_written_back():
    day = date(2027, 1, 15)
    rest = Colour.RED, Rules(5), (1, "a"), frozenset({8, 1}), {day: True}, False, Inner(0, ["x"])
    value = Sample(3, False, "yes", "abc", "Ana", -1, day, *rest)
    assert (SAMPLE.from_json(WRITTEN), SAMPLE.to_json(value)) == (value, WRITTEN)


def test_a_missing_field_takes_its_default_and_an_empty_default_is_not_written():
    assert SAMPLE.read('{"version":1,"count":0,"unknown":1,"name":" "}') == Sample(0)
    assert SAMPLE.write(Sample(0)) == '{"version":1,"count":0,"flag":true,"rules":{}}'


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("version", value) for value in (0, "1", True, None)),
        *(("count", value) for value in ("3", 3.0, True, None)),
        ("flag", 1),
        ("word", ["yes"]),
        ("code", "ABC"),
        ("name", 1),
        ("day", "2027-02-30"),
        ("rules", []),
        ("pair", [1]),
        ("pair", [1, 2]),
        ("seats", "18"),
        ("by_day", {"soon": True}),
        ("inner", []),
    ],
)
def test_a_damaged_field_is_named(name, value):
    assert refusal(SAMPLE, json.dumps(WRITTEN | {name: value})) == f"The data is damaged ({name})."


@pytest.mark.parametrize(
    ("name", "value"),
    [("count", -1), ("count", 2**53), ("word", "no"), ("offset", 2), ("colour", "blue")],
)
def test_an_unknown_value_is_named_with_its_field(name, value):
    message = refusal(SAMPLE, json.dumps(WRITTEN | {name: value}))
    assert message == f"“{value}” is not a known value of “{name}”."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("", "JSON"),
        ("{", "JSON"),
        ("[" * 100_000, "JSON"),
        ("[]", "JSON"),
        ('{"version":1}', "count"),
    ],
    ids=["empty", "cut off", "too deep", "a list", "no field"],
)
def test_what_is_no_whole_document_is_damaged(text, name):
    assert refusal(SAMPLE, text) == f"The data is damaged ({name})."


def test_a_newer_part_makes_the_whole_newer():
    assert "newer version" in refusal(SAMPLE, json.dumps(WRITTEN | {"inner": {"version": 2}}))


def test_each_migration_from_a_documents_version_on_is_made_in_turn():
    steps = {n: lambda old, n=n: {"steps": [*old["steps"], n]} for n in (1, 3)}
    kind = Format(list[int], 4, steps, key="steps")
    read = [kind.from_json({"version": version, "steps": []}) for version in (1, 2, 3, 4)]
    assert read == [[1, 3], [3], [3], []]
    assert refusal(kind, '{"version":1}') == "The data is damaged (document)."


@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_sample_is_written_in_the_newest_version_and_comes_back(name):
    kind, value = FORMATS[kind_of(name)], read_sample(name)
    assert kind.read(kind.write(value)) == value
    assert kind.to_json(value)["version"] == kind.version


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_has_a_sample_of_each_version_and_refuses_a_newer(name):
    kind = FORMATS[name]
    samples = [json.loads(text_of(f"{name}-v{n + 1}.json")) for n in range(kind.version)]
    assert [sample["version"] for sample in samples] == [*range(1, kind.version + 1)]
    with pytest.raises(FormatError) as caught:
        kind.from_json(samples[-1] | {"version": kind.version + 1})
    assert caught.value.cause is Cause.NEWER


@pytest.mark.parametrize("name", DOCUMENTS)
@settings(max_examples=40)
@given(st.data())
def test_a_mutated_sample_opens_or_raises_only_the_formats_error(name, data):
    kind = FORMATS[kind_of(name)]
    text = json.dumps(data.draw(with_one_value_changed(json.loads(text_of(name)))))
    try:
        value = kind.read(text)
    except FormatError as error:
        message = error_text(error)
    else:
        message = "sound"
        assert kind.read(kind.write(value)) == value
    assert message


def test_the_summaries_and_notes_that_have_no_sample_come_back_too(monkeypatch):
    written, write = set(), Format.write

    def checked_write(kind, value):
        text = write(kind, value)
        assert kind.read(text) == value
        written.add(type(value).__name__.lstrip("_"))
        return text

    monkeypatch.setattr(Format, "write", checked_write)
    profile, backup = Tab().profile, read_sample("backup-v2.json")
    assert finish(import_through_archive(profile, backup, finish(compare(profile, backup))))
    archive = finish(profile.history.open())
    finish(count_record(profile, archive))
    finish(rated_hands(profile, archive))
    assert written >= {"Advantages", "ArchiveHeader", "ImportNote", "PlaceLog", "PlayerRecord"}
    assert "Summary" in written
