"""The types of PostgreSQL's protocol, and the values that it spells in ways of its own."""

import re

import psycopg

from .cells import Typed

_BUILT_IN = psycopg.postgres.types
_TYPES = {
    _BUILT_IN[name].oid: result_type
    for result_type, names in {
        "bool": "bool",
        "int": "int2 int4 int8 oid",
        "decimal": "numeric",
        "float32": "float4",
        "float": "float8",
        "bytes": "bytea",
        "date": "date",
        "time": "time",
        "timestamp": "timestamp",
        "timestamptz": "timestamptz",
        "interval": "interval",
        "uuid": "uuid",
        "json": "json jsonb",
        "struct": "record",
    }.items()
    for name in names.split()
}
_ELEMENTS = {each.array_oid: each.oid for each in _BUILT_IN if each.array_oid and each.delimiter == ","}
_ITEM = re.compile(r'"((?:[^"\\]|\\.)*)"|[{}]|[^{},]+', re.DOTALL)
_FIELD = re.compile(r'[(,](?:"((?:[^"\\]|\\.|"")*)"|([^,)]*))', re.DOTALL)
_ESCAPE = re.compile(r'[\\"](.)', re.DOTALL)


def type_name(oid: int) -> str:
    return "array" if oid in _ELEMENTS else _TYPES.get(oid, "text")


def _array(text: str, element: int) -> object:
    """The bounds before an array that does not start at 1 are not kept."""
    open_lists: list[list[object]] = [[]]
    for item in _ITEM.finditer(text, text.index("{")):
        if item[0] == "{":
            open_lists.append([])
        elif item[0] == "}":
            open_lists[-2].append(open_lists.pop())
        elif item[0] == "NULL":
            open_lists[-1].append(None)
        else:
            open_lists[-1].append(value_of(item[0] if item[1] is None else _ESCAPE.sub(r"\1", item[1]), element))
    return open_lists[0][0]


def _record(text: str) -> tuple[Typed | None, ...]:
    """The protocol does not tell the types of its fields."""
    fields = (field[2] or None if field[1] is None else _ESCAPE.sub(r"\1", field[1]) for field in _FIELD.finditer(text))
    return tuple(None if field is None else Typed("untyped", field) for field in fields)


def value_of(text: str, oid: int) -> object:
    name = type_name(oid)
    if name == "array":
        return _array(text, _ELEMENTS[oid])
    if name == "struct":
        return _record(text)
    if name == "bool":
        return text == "t"
    return Typed(name, text.removeprefix("\\x") if name == "bytes" else text)
