"""CSV and TSV.

DuckDB's sniffer passes over lines that do not fit and takes # for a comment, both without a word. So the layout is
settled here, from the first lines, and DuckDB reads the file strictly, as text.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import duckdb

from .disk import Disk, Refusal, file_literal, literal
from .options import Options
from .source import MAX_ROW_BYTES, Column, Holds, Source, as_utf8, check_width, staged

_HEAD_LINES = 200
_DELIMITERS = ",;\t|"
_COMMON = f"auto_detect = false, header = false, hive_partitioning = false, max_line_size = {MAX_ROW_BYTES}"
_VALUE = re.compile(r"[-+]?[0-9][0-9.,:/ TZ+-]*")
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum|summe|gesamt|итого|\([0-9]+ rows?\)", re.IGNORECASE)


@dataclass
class _Record:
    line: int  # from 0; a line break within quotes does not count
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


def _head(disk: Disk, path: Path, skip: int) -> list[str]:
    rows = disk.db.execute(
        f"FROM read_csv({file_literal(path)}, {_COMMON}, columns = {{line: 'VARCHAR'}}, delim = '\x1e\x1f',"
        f" quote = '', escape = '', strict_mode = false, parallel = false) LIMIT {skip + _HEAD_LINES}"
    ).fetchall()
    lines = [(line or "") + "\n" for (line,) in rows]
    if any("\0" in line for line in lines):
        raise Refusal("It has NUL bytes, so it is not UTF-8 text.", "If it is text, try --encoding utf-16-le.")
    return lines


def _records(lines: list[str], delimiter: str) -> list[_Record]:
    csv.field_size_limit(MAX_ROW_BYTES * _HEAD_LINES)
    return [_Record(line, cells) for line, cells in enumerate(csv.reader(lines, delimiter=delimiter))]


def _usual_width(records: list[_Record]) -> tuple[int, int]:
    """The most common count of cells, and how many records have it."""
    widths = Counter(len(record.cells) for record in records if record.filled)
    return max(widths.items(), key=lambda entry: entry[::-1], default=(1, 0))


def _find_delimiter(lines: list[str], default: str) -> str:
    if stated := re.fullmatch(r'"?sep=(.)"?\n', "".join(lines[:1])):
        return stated[1]
    fits = {}
    for delimiter in _DELIMITERS:
        records = _records(lines, delimiter)
        width, count = _usual_width(records)
        if width > 1:
            fits[delimiter] = (count / sum(bool(record.filled) for record in records), width)
    best = [delimiter for delimiter, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1 and "\t" not in best:
        raise Refusal(f"Both {best[0]!r} and {best[1]!r} could be its delimiter.", "Choose one with --delimiter.")
    return "\t" if "\t" in best else best[0] if best else default


def _find_header(records: list[_Record]) -> int:
    """Passes over empty lines, and over titles where they cannot be the header."""
    width, _ = _usual_width(records)
    start = 0
    for index, record in enumerate(records[:20]):
        if not record.filled:
            start = index + 1
        elif record.filled >= min(3, width):
            break
        elif index == start and record.filled == 1 and (width > 2 or record.cells[0].startswith(("#", "sep="))):
            start += 1
    return start if start < len(records) else next(index for index, record in enumerate(records) if record.filled)


def _check_header(header: _Record, rows: list[_Record], skipped: bool) -> None:
    line = header.line + 1
    remedy = f"If line {line} is the header, add --skip {line - 1}. Otherwise give --skip the count of lines above it"
    width, _ = _usual_width(rows or [header])
    if len(header.cells) != width:
        raise Refusal(
            f"Line {line} has {len(header.cells)} cells, and most rows below it have {width}.",
            "Make them match, pass over a title with --skip, or name the --delimiter.",
        )
    for index, name in enumerate(header.cells):
        if _VALUE.fullmatch(name.strip()):
            raise Refusal(f"Line {line} has {name!r} where a column's name belongs.", f"{remedy}, or add --no-header.")
        # DataFrame libraries leave the name of their index, the first column, empty.
        if (index or skipped) and not name.strip() and any("".join(row.cells[index : index + 1]) for row in rows):
            raise Refusal(f"Line {line} gives column {index + 1} no name, so it may be a title.", f"{remedy}.")


def _explain(error: duckdb.Error) -> Refusal:
    text = str(error)
    line = re.search(r"Error on Line: ([0-9]+)", text)
    place = f"Row {line[1]} of the file" if line else "A row"
    if "Maximum line size" in text:
        return Refusal(f"{place} is longer than {MAX_ROW_BYTES >> 20} MiB.", "Shorten it, or close its open quote.")
    if counts := re.search(r"Expected Number of Columns: ([0-9]+) Found: ([0-9]+)", text):
        return Refusal(
            f"{place} has {'fewer' if int(counts[2]) < int(counts[1]) else 'more'} cells than the {counts[1]} columns.",
            "Correct or remove it. A cell that holds the delimiter needs double quotes around it.",
        )
    if "unterminated quote" in text:
        return Refusal(f"{place} has a quote that does not close its cell.", 'Write a quote within a cell as "".')
    if "unicode" in text.lower():
        return Refusal(f"{place} is not UTF-8 text.", "Decompress the file, and name its --encoding.")
    if "state machine" in text:
        return Refusal(
            "Its lines end in more than one way, or a quote is astray.", "Save it with one kind of line end."
        )
    raise error


def _read(disk: Disk, original: Path, options: Options) -> Source:
    path = as_utf8(disk, original, options)
    skip = options.skip or 0
    lines = _head(disk, path, skip)
    delimiter = options.delimiter or _find_delimiter(lines[skip:], "\t" if ".tsv" in original.suffixes else ",")
    records = _records(lines, delimiter)[skip:]
    if not any(record.filled for record in records):
        raise Refusal("It has no header and no rows.", "Check the file, and any --skip.")
    stated = options.skip is not None or options.no_header
    start = next(i for i, record in enumerate(records) if record.filled) if stated else _find_header(records)
    header, rows = records[start], records[start + 1 :]
    check_width(len(header.cells))
    titles = [record for record in records[:start] if record.filled]
    if not stated:
        _check_header(header, rows, bool(titles))
    if titles:
        disk.notes.append(f"{original.name}: line {header.line + 1} is the header. What is above it was left out.")

    names = [""] * len(header.cells) if options.no_header else [name.strip() for name in header.cells]
    cells = [f"c{index}" for index in range(len(names))]
    relation = staged(
        disk,
        f"FROM read_csv({file_literal(path)}, {_COMMON}, columns = {dict.fromkeys(cells, 'VARCHAR')},"
        f" delim = {literal(delimiter)}, quote = '\"', escape = '\"', comment = '', strict_mode = true,"
        f" skip = {header.line}, nullstr = {literal(options.null or '')})",
    )
    first = disk.db.execute(f"FROM {relation} LIMIT 1").fetchone() or ()
    if [re.sub(r"\W", "", cell or options.null or "") for cell in first] != [
        re.sub(r"\W", "", cell) for cell in header.cells
    ]:
        raise Refusal(f"Its first {header.line + 1} lines can be read in two ways.", "Remove what is above the header.")
    relation = f"(FROM {relation} OFFSET {int(not options.no_header)})"
    empty = f"trim(concat({', '.join(cells)})) = ''"
    if count := disk.row(f"SELECT count(*) FROM {relation} WHERE {empty}")[0]:
        disk.notes.append(f"{original.name}: {count} empty row{'s were' if count > 1 else ' was'} left out.")
        relation = f"(FROM {relation} WHERE NOT {empty})"
    if not stated:
        _check_rows(disk, relation, names)
    columns = [
        Column(name, cell, Holds.ANYTHING)
        for name, cell in zip(names, cells, strict=True)
        # A delimiter at the end of each line makes a column with no name and no values.
        if name or options.no_header or disk.row(f"SELECT count({cell}) FROM {relation}")[0]
    ]
    return Source(relation, columns, delimiter)


def _check_rows(disk: Disk, relation: str, names: list[str]) -> None:
    """Looks for rows that are not data: a second header, or a total at the end."""
    same = " AND ".join(f"trim(c{index}, ' \ufeff') = {literal(name)}" for index, name in enumerate(names) if name)
    rows, repeats = disk.row(f"SELECT count(*), count(*) FILTER ({same}) FROM {relation}")
    remedy = "Remove it. If it is data, vouch for the layout with --skip and the count of lines above the header."
    if repeats and len(names) > 1:
        raise Refusal("The header comes again among the rows.", remedy)
    if rows > 1:
        last = disk.row(f"FROM {relation} LIMIT 1 OFFSET {rows - 1}")
        label = next(cell for cell in last if cell and cell.strip()).strip()
        if _TOTAL.fullmatch(label):
            raise Refusal(f"The last row starts with {label!r}, so it seems to sum up the others.", remedy)


def read_delimited(disk: Disk, paths: list[Path], options: Options) -> Source:
    parts = []
    for path in paths:
        try:
            parts.append(_read(disk, path, options))
        except duckdb.InvalidInputException as error:
            raise _explain(error) from error
        if parts[-1].columns != parts[0].columns:
            raise Refusal(f"{path.name} has other columns than {paths[0].name}.", "Add them as separate tables.")
    relation = " UNION ALL ".join(f"FROM {part.relation}" for part in parts)
    return Source(f"({relation})", parts[0].columns, parts[0].delimiter)
