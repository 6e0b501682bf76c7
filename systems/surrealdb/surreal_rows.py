"""A statement's value as rows. SurrealDB sorts an object's keys, so the order of columns comes from the query."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

_TOKEN = re.compile(
    r"""(?:--|//|\#)[^\n]*|/\*.*?\*/|('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|\$?\w+(?:::\w+)*|\S)""",
    re.DOTALL,
)
_WRITES = ("CREATE", "INSERT", "UPDATE", "UPSERT", "DELETE", "RELATE")
_SILENT = re.compile("DEFINE|REMOVE|ALTER|REBUILD|LET|FOR|IF|THROW|USE|OPTION|SLEEP|BEGIN|COMMIT|CANCEL")


def outlines(text: str) -> list[list[str]]:
    """The tokens of each statement, without those in brackets."""
    statements: list[list[str]] = [[]]
    depth = 0
    for token in filter(None, _TOKEN.findall(text)):
        depth += (token in "([{") - (token in ")]}")
        if depth == 0 and token == ";":
            statements.append([])
        elif depth == 0:
            statements[-1].append(token)
    return list(filter(None, statements))


def asks(tokens: list[str]) -> bool:
    """Whether a statement is meant to give a result."""
    words = [token.upper() for token in tokens]
    if words[0] in _WRITES:
        return any(word == "RETURN" and after != "NONE" for word, after in pairwise(words))
    return not _SILENT.fullmatch(words[0])


def selected(tokens: list[str], layout: Callable[[str], list[str]]) -> Iterator[str]:
    """The names in a statement's list of fields. `layout` gives those that * stands for in a table."""
    words = [token.upper() for token in tokens]
    start = words.index("SELECT") + 1 if "SELECT" in words else len(words)
    ends = [i for i in range(start + 1, len(words) - 1) if words[i] == "FROM" and words[i - 1] not in (",", "AS", ".")]
    if not ends:
        return
    end = ends[0]
    source = tokens[min(end + 1 + (words[end + 1] == "ONLY"), len(tokens) - 1)]
    for stop in [*(place for place in range(start, end) if tokens[place] == ","), end]:
        name = tokens[stop - 1 if words[stop - 2] == "AS" else start]
        yield from layout(source.strip("`")) if name == "*" else [name.strip("`")]
        start = stop + 1


def rows_of(value: Any, order: Iterator[str]) -> tuple[list[str], list[list[Any]]]:
    """Each item of an array is a row, and each field of an object a column."""
    items = value if isinstance(value, list) else [value]
    if not items:
        return [], []
    if not all(isinstance(item, dict) for item in items) or not any(items):
        return ["value"], [[item] for item in items]
    fields = set().union(*items)
    names = list(dict.fromkeys([*(name for name in order if name in fields), *sorted(fields)]))
    return names, [list(map(item.get, names)) for item in items]
