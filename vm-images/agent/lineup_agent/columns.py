"""Looks at a table by columns, for engines whose names and types are narrower than a dataset's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from .dataset import Table

Cells = Sequence[str | None]


def column_batches(table: Table, rows: int = 8192) -> Iterator[list[Cells]]:
    remaining = table.read_rows()
    while batch := list(islice(remaining, rows)):
        yield list(zip(*batch, strict=True))


def convert(cells: Cells, read: Callable[[str], Any], null: Any = None) -> list[Any]:
    """Reads each distinct cell once, because most columns repeat a few values."""
    values = {cell: null if cell is None else read(cell) for cell in set(cells)}
    return list(map(values.__getitem__, cells))


def misfits(table: Table, tests: Mapping[str, Callable[[str], bool]]) -> set[int]:
    """The columns with a value that fails the test for their type. The key `decimal` stands for every size."""
    pending = {i: test for i, column in enumerate(table.columns) if (test := tests.get(base_type(column.type)))}
    failed: set[int] = set()
    for batch in column_batches(table) if pending else ():
        failed.update(i for i, test in pending.items() if not all(map(test, filter(None, set(batch[i])))))
        pending = {i: test for i, test in pending.items() if i not in failed}
        if not pending:
            break
    return failed


def base_type(column_type: str) -> str:
    return column_type.partition("(")[0]


def unique_names(names: Iterable[str], reserved: Iterable[str] = (), key: Callable[[str], str] = str) -> list[str]:
    """Numbers the names that are reserved or repeated: `a`, `a2`. Names with the same `key` count as one."""
    taken = set(map(key, reserved))
    result = []
    for name in names:
        candidate, number = name, 1
        while key(candidate) in taken:
            number += 1
            candidate = f"{name}{number}"
        taken.add(key(candidate))
        result.append(candidate)
    return result
