"""The names under which tables are kept as RDF or as XML. Neither has a NULL, so a reply may lack a whole column."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from . import xsd
from .columns import unique_names
from .dataset import Table

# What is no letter or digit, or is one that the names of XML and SPARQL do not take.
_NO_NAME = re.compile(r"[\W\x80-\xbf\u2000-\u206f\u2190-\u2bff\u2ff0-\u3000\U00010000-\U0010ffff]")


class Outline(NamedTuple):
    name: str
    columns: dict[str, str]  # each with its datatype of XML Schema


def plain_name(name: str) -> str:
    """`Order Date` as Order_Date, and `1st` as _1st."""
    plain = _NO_NAME.sub("_", name)
    return plain if re.match(r"[^\W\d]", plain) else f"_{plain}"


def _plain_names(names: Sequence[str]) -> Iterator[str]:
    """A name that needs no change keeps its meaning, so one that would become the same gets a `_` more."""
    taken = set(names)
    for name in names:
        plain = plain_name(name)
        while plain != name and plain in taken:
            plain += "_"
        taken.add(plain)
        yield plain


class Outlines:
    """Kept in a file, by the tables' names in the dataset."""

    def __init__(self, file: Path) -> None:
        self._file = file
        kept = json.loads(file.read_bytes()) if file.exists() else {}
        self._tables = {name: Outline(*fields) for name, fields in kept.items()}

    def __getitem__(self, table: Table) -> Outline:
        return self._tables[table.name]

    def add(self, table: Table) -> Outline:
        taken = [outline.name for name, outline in self._tables.items() if name != table.name]
        (name,) = unique_names([plain_name(table.name)], taken)
        columns = _plain_names([column.name for column in table.columns])
        datatypes = (xsd.datatype(column.type) for column in table.columns)
        self._tables[table.name] = Outline(name, dict(zip(columns, datatypes, strict=True)))
        self._file.write_text(json.dumps(self._tables))
        return self._tables[table.name]

    def columns(self) -> dict[str, dict[str, str]]:
        """Of each table, by its name in the engine."""
        return dict(self._tables.values())
