"""A table as an XML document: `<hits>` has a `<column>` for each name and type, and then each `<row>`."""

import re
from collections.abc import Callable
from pathlib import Path

from . import xsd
from .columns import column_batches, convert
from .dataset import Table
from .fit import WIDENED
from .outlines import Outline

_FORBIDDEN = re.compile("[\0\ufffe\uffff]")
# Markup, control characters, and what a parser would take for the end of a line.
_ESCAPED = re.compile(r"[&<>\x01-\x08\x0b-\x1f\x7f-\x9f\u2028]")
_ONLY_IN_1_1 = re.compile(r"&#(?:[1-8]|1[124-9]|2\d|3[01]);")
_DECLARATION = '<?xml version="{}" encoding="UTF-8"?>'


def _element(table: Table, index: int, name: str) -> Callable[[str], str]:
    column = table.columns[index]
    lexical = xsd.writer(column.type)

    def element(cell: str) -> str:
        if _FORBIDDEN.search(cell):
            why = "A value with a character that XML forbids, such as NUL, is held as UTF-8 in hexadecimal."
            table.fit.add(WIDENED, f"{table.name}.{column.name}", why)
            return f'<{name} encoding="hex">{cell.encode().hex()}</{name}>'
        text = _ESCAPED.sub(lambda found: f"&#{ord(found[0])};", lexical(cell))
        return f"<{name}>{text}</{name}>"

    return element


def write_document(table: Table, outline: Outline, path: Path) -> None:
    """It is XML 1.1 if a value has a control character that 1.0 forbids."""
    elements = [_element(table, index, name) for index, name in enumerate(outline.columns)]
    version = "1.0"
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"{_DECLARATION.format(version)}<{outline.name}>")
        file.writelines(f'<column name="{name}" type="xs:{kind}"/>' for name, kind in outline.columns.items())
        for batch in column_batches(table):
            columns = (convert(cells, element, "") for cells, element in zip(batch, elements, strict=True))
            text = "".join(f"<row>{''.join(row)}</row>" for row in zip(*columns, strict=True))
            version = "1.1" if _ONLY_IN_1_1.search(text) else version
            file.write(text)
        file.write(f"</{outline.name}>")
        file.seek(0)
        file.write(_DECLARATION.format(version))
