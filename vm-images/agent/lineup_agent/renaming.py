"""For engines in which a name cannot have some characters, even in quotes."""

import re
from dataclasses import replace

from .columns import unique_names
from .dataset import Table


def without_characters(table: Table, barred: str) -> Table:
    """Each becomes `_`. A new name that would repeat another is numbered."""
    names = [column.name for column in table.columns]
    underscores = str.maketrans(dict.fromkeys(barred, "_"))
    changed = {name: new for name in names if (new := name.translate(underscores)) != name}
    unique = unique_names(changed.values(), (name for name in names if name not in changed), str.lower)
    changed = dict(zip(changed, unique, strict=True))
    return replace(table, columns=[replace(c, name=changed.get(c.name, c.name)) for c in table.columns])


class AsciiNames(dict[str, str]):
    """Gives each table's name with `_` for all but ASCII letters and digits, and numbers one that would repeat."""

    def __missing__(self, name: str) -> str:
        (self[name],) = unique_names([re.sub(r"(?a)\W", "_", name)], self.values(), str.lower)
        return self[name]
