"""Reads the replies of /select/logsql/query."""

import json
import re
from http.client import HTTPResponse, IncompleteRead

from lineup_agent.adapter import EngineError

# It leaves a carriage return unquoted, which the csv module would take for the end of a row.
_CSV_FIELD = re.compile(r'(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))([,\n])')
_STRING_OR_COMMENT = re.compile(r"""["](?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|#[^\n]*""", re.DOTALL)
_KEEPS_FIELDS = re.compile(r"(sort|order|limit|head|offset|skip)[\s(][^:]*", re.IGNORECASE)
_NAMES_FIELDS = re.compile(r"(fields|keep)\s[^*:]+|stats\s+[^\s:].*", re.IGNORECASE | re.DOTALL)


def names_its_fields(query: str) -> bool:
    """Whether the query surely ends in `fields` or `stats`, apart from sorting and paging.

    Only CSV keeps empty fields and empty rows. But for any other query, VictoriaLogs 1.52 runs it twice to find the
    header, and crashes if there are no rows.
    """
    bare = _STRING_OR_COMMENT.sub(lambda match: " " if match[0][0] == "#" else "x", query)
    for pipe in map(str.strip, reversed(bare.split("|")[1:])):
        # The end of a subquery has a parenthesis to spare, unless a half-open range hides that.
        if pipe.count("(") != pipe.count(")") or "]" in pipe:
            return False
        if not _KEEPS_FIELDS.fullmatch(pipe):
            return bool(_NAMES_FIELDS.fullmatch(pipe))
    return False


def read_lines(response: HTTPResponse, lines: int, quoted: bool) -> bytes:
    """Reads to the end, or past that many lines. In CSV, which is `quoted`, a field can hold line feeds."""
    chunks: list[bytes] = []
    in_quotes = False
    try:
        while lines > 0 and (chunk := response.read1(1 << 20)):
            chunks.append(chunk)
            parts = chunk.split(b'"') if quoted else [chunk]
            lines -= b"".join(parts[in_quotes::2]).count(b"\n")
            in_quotes ^= len(parts) % 2 == 0
    except IncompleteRead:
        # After the first rows, it reports a failure by writing the message and hanging up.
        message = b"".join(chunks[-2:]).strip().rpartition(b"\n")[2].decode(errors="replace")
        raise EngineError(message or "VictoriaLogs hung up.") from None
    return b"".join(chunks)


def csv_rows(reply: bytes) -> list[list[str]]:
    """Drops a last row that is cut short."""
    text = reply.decode(errors="surrogateescape")
    rows: list[list[str]] = [[]]
    at = 0
    while field := _CSV_FIELD.match(text, at):
        rows[-1].append(field[2] if field[1] is None else field[1].replace('""', '"'))
        if field[3] == "\n":
            rows.append([])
        at = field.end()
    return rows[:-1]


def json_rows(reply: bytes, dataset_order: list[str]) -> list[list[str]]:
    """The names and then the rows, as in CSV. Each entry lacks its empty fields."""
    entries = [json.loads(line) for line in reply.decode(errors="surrogateescape").split("\n")[:-1]]
    layouts = sorted(dict.fromkeys(map(tuple, entries)), key=len, reverse=True)
    names = list(dict.fromkeys(name for layout in layouts for name in layout))
    if "_stream" in names:  # whole entries, whose fields it sorts by name
        places = {name: place for place, name in enumerate(dataset_order)}
        names.sort(key=lambda name: places.get(name, len(places)))
    return [names, *([entry.get(name, "") for name in names] for entry in entries)]
