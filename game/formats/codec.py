"""Reads and writes every JSON document that the game stores or sends, by its type's annotations.

A type is built of `int`, `str`, `bool`, dates, enums, `Rules`, tuples, lists, frozen sets, dicts,
optional values, named tuples and dataclasses. A number is not negative unless a range says so.
`Annotated` adds a pattern, a collection of choices, a function that tidies or checks the value, or
a `Format` with a version of its own. A missing field takes its default, and an empty default is
not written.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, Union, get_args, get_origin

from game.formats.errors import Cause, FormatError
from game.formats.fields import one_of, read_rules, require, typed
from game.rules.options import Rules

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Json], Json]
_Read: TypeAlias = Callable[[Any, str], Any]
"""Takes a JSON value and the name of its field, which an error blames."""
_Write: TypeAlias = Callable[[Any], Any]

_NUMBERS = range(2**53)
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RecursionError)


def _same(value: Any) -> Any:
    return value


class Format(Generic[T]):
    """A kind of document. Every version of it is read, and only the newest is written."""

    def __init__(
        self,
        stored: object,
        version: int,
        migrations: Mapping[int, Migration] | None = None,
        *,
        key: str = "",
        load: Callable[[Any], T] = _same,
        dump: Callable[[T], Any] = _same,
    ) -> None:
        """Describe documents of the type `stored`, or whose one field `key` is of that type.

        The migration under N takes a document of version N or earlier to version N + 1. `load`
        and `dump` convert to and from the stored type, and `load` checks what no one field can.
        """
        self.version, self._stored, self._key = version, stored, key
        self._migrations, self._load, self._dump = migrations or {}, load, dump

    def write(self, value: T) -> str:
        return json.dumps(self.to_json(value), separators=(",", ":"))

    def read(self, text: str) -> T:
        """Read a whole document. Raises FormatError, and nothing else, if it is not sound."""
        return self.from_json(parsed(text))

    def to_json(self, value: T) -> Json:
        """Write a value as a JSON object, with its version."""
        body = _codec(self._stored)[1](self._dump(value))
        return {"version": self.version, **({self._key: body} if self._key else body)}

    def from_json(self, document: Any, name: str = "document") -> T:
        """Migrate and read a JSON object. `name` is what an error calls it."""
        version = version_of(typed(document, dict, name))
        if version > self.version:
            raise FormatError(Cause.NEWER)
        try:
            for last, migrate in self._migrations.items():
                document = migrate(document) if version <= last else document
        except FormatError:
            raise
        except _MALFORMED:
            raise FormatError(Cause.DAMAGED, field=name) from None
        body = document.get(self._key) if self._key else document
        return self._load(_codec(self._stored)[0](body, self._key or name))


def parsed(text: str) -> Json:
    """Parse a JSON object."""
    try:
        return typed(json.loads(text), dict, "document")
    except (ValueError, RecursionError):
        raise FormatError(Cause.DAMAGED, field="JSON") from None


def version_of(document: Json) -> int:
    version = typed(document.get("version"), int, "version")
    require(version >= 1, "version")
    return version


def to_json(value: object) -> Any:
    """Write a named tuple or a dataclass with no version, as a migration may need to."""
    kind: Any = type(value)
    return _codec(kind)[1](value)


@cache
def _codec(kind: Any) -> tuple[_Read, _Write]:
    """Build the reader and the writer of a type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _constrained(*parts)
    if origin in (Union, UnionType):
        read, write = _codec(next(part for part in parts if part is not NoneType))
        return (
            lambda value, name: None if value is None else read(value, name),
            lambda value: None if value is None else write(value),
        )
    if origin is dict:
        return _mapping(*parts)
    if origin:
        is_fixed = origin is tuple and ... not in parts
        return _fixed_tuple(parts) if is_fixed else _collection(origin, parts[0])
    is_record = kind is not Rules and (hasattr(kind, "_fields") or is_dataclass(kind))
    return _record(kind) if is_record else _scalar(kind)


def _scalar(kind: Any) -> tuple[_Read, _Write]:
    if kind is int:
        return _constrained(int, _NUMBERS)
    if kind is Rules:
        return lambda value, name: read_rules(typed(value, dict, name)), Rules.changes
    if kind is date:
        return _read_date, date.isoformat
    if issubclass(kind, Enum):
        values = [member.value for member in kind]
        return lambda value, name: kind(one_of(value, values, name)), lambda member: member.value
    return lambda value, name: typed(value, kind, name), _same


def _read_date(value: object, name: str) -> date:
    try:
        return date.fromisoformat(typed(value, str, name))
    except ValueError:
        raise FormatError(Cause.DAMAGED, field=name) from None


def _constrained(kind: Any, rule: Any) -> tuple[_Read, _Write]:
    """Build the codec of `Annotated[kind, rule]`."""
    if isinstance(rule, Format):
        return rule.from_json, rule.to_json
    if isinstance(rule, re.Pattern):

        def matching(value: Any, name: str) -> Any:
            require(type(value) is str and bool(rule.fullmatch(value)), name)
            return value

        return matching, _same
    if callable(rule):
        read, write = _codec(kind)
        return lambda value, name: rule(read(value, name)), write

    def chosen(value: Any, name: str) -> Any:
        if type(value) is kind and value in rule:
            return value
        return one_of(typed(value, kind, name), rule, name)

    return chosen, _same


def _collection(kind: Any, item: Any) -> tuple[_Read, _Write]:
    read, write = _codec(item)
    arrange = sorted if kind is frozenset else _same
    return (
        lambda values, name: kind([read(value, name) for value in typed(values, list, name)]),
        lambda values: arrange([*map(write, values)]),
    )


def _fixed_tuple(items: tuple[Any, ...]) -> tuple[_Read, _Write]:
    codecs = [*map(_codec, items)]

    def read(values: Any, name: str) -> Any:
        require(len(typed(values, list, name)) == len(codecs), name)
        return tuple([codec[0](value, name) for codec, value in zip(codecs, values, strict=True)])

    return read, lambda values: [c[1](value) for c, value in zip(codecs, values, strict=True)]


def _mapping(key: Any, item: Any) -> tuple[_Read, _Write]:
    (read_key, write_key), (read, write) = _codec(key), _codec(item)
    return (
        lambda pairs, name: {
            read_key(key, name): read(value, name)
            for key, value in typed(pairs, dict, name).items()
        },
        lambda pairs: {write_key(key): write(value) for key, value in pairs.items()},
    )


def _record(kind: Any) -> tuple[_Read, _Write]:
    """Build the codec of a named tuple or a dataclass. An unknown field is ignored."""
    if is_dataclass(kind):
        required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
        defaults = {f.name: f.default for f in fields(kind) if f.default is not MISSING}
    else:
        defaults = kind._field_defaults
        required = {*kind._fields} - {*defaults}
    empty = {name for name, default in defaults.items() if not default}
    codecs = {name: _codec(annotation) for name, annotation in kind.__annotations__.items()}
    readers = {name: read for name, (read, _write) in codecs.items()}
    make: Any = kind

    def read(document: Any, name: str) -> Any:
        if not typed(document, dict, name).keys() >= required:
            raise FormatError(Cause.DAMAGED, field=min(required - document.keys()))
        return make(**{k: readers[k](v, k) for k, v in document.items() if k in readers})

    def write(record: Any) -> Json:
        return {
            name: write(value)
            for name, (_read, write) in codecs.items()
            if (value := getattr(record, name)) or name not in empty or value != defaults[name]
        }

    return read, write
