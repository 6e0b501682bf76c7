"""CSV and TSV.

DuckDB's sniffer passes over lines that do not fit and takes # for a comment, both without a word. So the layout is
settled here, from the first lines, and DuckDB reads the file strictly, as text.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import duckdb

from .disk import Disk, Refusal, file_literal, literal
from .options import Options
from .source import MAX_ROW_BYTES, Column, Holds, Layout, Source, as_utf8, check_width, staged
from .spelling import check_not_printed, is_copy_text, quotes_every_field, unescaped, with_even_lines

_HEAD_LINES = 200
_DELIMITERS = ",;\t|"
_COMMON = f"auto_detect = false, header = false, hive_partitioning = false, max_line_size = {MAX_ROW_BYTES}"
_VALUE = re.compile(r"[-+]?[0-9][0-9.,:/ TZ+-]*")
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum|summe|gesamt|итого|\([0-9]+ rows?\)", re.IGNORECASE)


@dataclass
class _Record:
    line: int  # from 0; a line break within quotes does not count
    cells: list[str]
    start: int  # from 0, with every line break

    @cached_property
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


def _records(lines: list[str], delimiter: str, quoting: bool = True) -> list[_Record]:
    csv.field_size_limit(MAX_ROW_BYTES * _HEAD_LINES)
    reader = csv.reader(lines, delimiter=delimiter, quotechar='"' if quoting else None)
    records: list[_Record] = []
    start = 0
    for cells in reader:
        records.append(_Record(len(records), cells, start))
        start = reader.line_num
    return records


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
            "A quote is astray, or a .zst file's lines end in more than one way.",
            'Write a quote within a cell as "", and decompress the file.',
        )
    raise error


@dataclass
class _Part:
    """One file, with its layout settled."""

    path: Path  # of its UTF-8
    name: str
    delimiter: str
    header: _Record
    is_copy: bool  # as PostgreSQL's COPY writes text: no quotes, but backslashes
    all_quoted: bool  # as far as its first lines show

    @property
    def cells(self) -> list[str]:
        return [f"c{index}" for index in range(len(self.header.cells))]


def _settle(disk: Disk, original: Path, options: Options) -> _Part:
    path = as_utf8(disk, original, options, may_have_mark=True)
    skip = options.skip or 0
    lines = _head(disk, path, skip)
    if options.skip is None:
        check_not_printed(lines)
    delimiter = options.delimiter or _find_delimiter(lines[skip:], "\t" if ".tsv" in original.suffixes else ",")
    if not "".join(lines).strip():
        raise Refusal("It has no header and no rows.", "Check the file.")
    may_be_copy = delimiter == "\t" and options.null is None and path.suffix.lower() != ".zst"
    is_copy = may_be_copy and '"' not in "".join(lines[skip : skip + 1])[:1] and is_copy_text(path)
    records = _records(lines, delimiter, quoting=not is_copy)[skip:]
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
    all_quoted = not is_copy and quotes_every_field(lines[header.start :], delimiter)
    return _Part(path, original.name, delimiter, header, is_copy, all_quoted)


def _stage(disk: Disk, part: _Part, options: Options) -> str:
    """A table of the cells from the header on."""
    null = "\\N" if part.is_copy else options.null or ""
    quote = literal("" if part.is_copy else '"')

    def read(path: Path) -> str:
        table = staged(
            disk,
            f"FROM read_csv({file_literal(path)}, {_COMMON}, columns = {dict.fromkeys(part.cells, 'VARCHAR')},"
            f" delim = {literal(part.delimiter)}, quote = {quote}, escape = {quote}, comment = '', strict_mode = true,"
            f" skip = {part.header.line}, nullstr = {literal(null)}, allow_quoted_nulls = false)",
        )
        first = disk.db.execute(f"FROM {table} LIMIT 1").fetchone() or ()
        if [re.sub(r"\W", "", null if cell is None else cell) for cell in first] != [
            re.sub(r"\W", "", cell) for cell in part.header.cells
        ]:
            lines = part.header.line + 1
            raise Refusal(f"Its first {lines} lines can be read in two ways.", "Remove what is above the header.")
        return table

    try:
        return read(part.path)
    except (duckdb.InvalidInputException, Refusal):
        if part.path.suffix.lower() == ".zst":
            raise
        return read(with_even_lines(disk, part.path, part.delimiter, quoting=not part.is_copy))


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s were' if count > 1 else ' was'}"


def _drop_empty_rows(disk: Disk, part: _Part, table: str) -> None:
    """Spreadsheets leave rows with nothing in them. In a file of one column, though, that is how NULL is written."""
    cells = ", ".join(part.cells)
    empty = f"coalesce(c0 < '!', true) AND trim(concat({cells})) = ''"
    if not part.all_quoted:
        empty += f" AND NOT list_contains([{cells}], '')"
    if len(part.cells) == 1:
        empty += f" AND rowid > (SELECT coalesce(max(rowid), 0) FROM {table} WHERE NOT ({empty}))"
    if count := disk.row(f"DELETE FROM {table} WHERE {empty}")[0]:
        disk.notes.append(f"{part.name}: {_counted(count, 'empty row')} left out. --null '' keeps such rows.")
    if len(part.cells) == 1 and (count := disk.row(f"SELECT count(*) - count(c0) FROM {table}")[0]):
        disk.notes.append(f"{part.name}: {_counted(count, 'empty line')} read as NULL.")


def _meanings(disk: Disk, part: _Part, table: str, options: Options) -> list[str]:
    """The SQL for what each cell stands for."""
    cells = part.cells
    if part.is_copy:
        disk.notes.append(f"{part.name}: \\N is NULL and backslashes escape, as in PostgreSQL's COPY. See --null.")
        return list(map(unescaped, cells))
    if not options.no_header and len(cells) > 1 and all(name.startswith(" ") for name in part.header.cells[1:]):
        disk.notes.append(f"{part.name}: the space after each delimiter was left out.")
        null = literal(" " + (options.null or ""))
        return [cells[0], *(f"regexp_replace(nullif({cell}, {null}), '^ ', '')" for cell in cells[1:])]
    if part.all_quoted:
        null, row = literal(options.null or ""), f"[{', '.join(cells)}]"
        bare, quoted = disk.row(
            f"SELECT bool_or(list_count({row}) < {len(cells)}), bool_or(list_contains({row}, {null})) FROM {table}"
        )
        if quoted and not bare:
            disk.notes.append(f'{part.name}: every field is in quotes, so "{options.null or ""}" was read as NULL.')
            return [f"nullif({cell}, {null})" for cell in cells]
    return cells


def _read(disk: Disk, original: Path, options: Options) -> Source:
    part = _settle(disk, original, options)
    table = _stage(disk, part, options)
    if not options.no_header:
        disk.db.execute(f"DELETE FROM {table} WHERE rowid = 0")
    if options.null is None and not part.is_copy:
        _drop_empty_rows(disk, part, table)
    cells, meanings = part.cells, _meanings(disk, part, table, options)
    names = [""] * len(cells) if options.no_header else [name.strip() for name in part.header.cells]
    if options.skip is None and not options.no_header:
        _check_rows(disk, table, names)
    if meanings != cells:
        table = staged(disk, f"SELECT {', '.join(map('{} AS {}'.format, meanings, cells))} FROM {table}")
    columns = [
        Column(name, cell, Holds.ANYTHING)
        for name, cell in zip(names, cells, strict=True)
        # A delimiter at the end of each line makes a column with no name and no values.
        if name or options.no_header or disk.row(f"SELECT count(nullif({cell}, '')) FROM {table}")[0]
    ]
    verbatim = part.path == original and meanings == cells and len(columns) == len(cells) > 1
    layout = Layout(part.header.line + (not options.no_header), part.all_quoted) if verbatim else None
    return Source(table, columns, part.delimiter, layout=layout, from_postgres=part.is_copy)


def _check_rows(disk: Disk, table: str, names: list[str]) -> None:
    """Looks for rows that are not data: a second header, or a total at the end."""
    remedy = "Remove it. If it is data, vouch for the layout with --skip and the count of lines above the header."
    named = {f"c{index}": literal(name) for index, name in enumerate(names) if name}
    if len(names) > 1 and named:
        cells = ", ".join(f"trim({cell}, ' \ufeff')" for cell in named)
        first, name = next(iter(named.items()))
        same = f"CASE WHEN contains({first}, {name}) THEN [{cells}] = [{', '.join(named.values())}] END"
        if disk.row(f"SELECT count(*) FROM {table} WHERE {same}")[0]:
            raise Refusal("The header comes again among the rows.", remedy)
    rows, place = disk.row(f"SELECT count(*), max(rowid) FROM {table}")
    if rows > 1:
        last = disk.row(f"FROM {table} WHERE rowid = {place}")
        label = next((cell.strip() for cell in last if cell and cell.strip()), "")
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
    if len(parts) == 1:
        return parts[0]
    table = staged(disk, " UNION ALL ".join(f"FROM {part.relation}" for part in parts))
    return Source(table, parts[0].columns, parts[0].delimiter, from_postgres=any(p.from_postgres for p in parts))
