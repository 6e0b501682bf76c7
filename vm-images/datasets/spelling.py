"""How a delimited file spells its lines and cells, where its bytes show it."""

import mmap
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .disk import Disk, Refusal

_QUOTED = '"[^"]*(?:""[^"]*)*"'
_COPY_ESCAPES = {"t": 9, "n": 10, "r": 13, "b": 8, "f": 12, "v": 11}


@contextmanager
def _mapped(path: Path) -> Iterator[mmap.mmap]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        yield content


def check_not_printed(lines: list[str]) -> None:
    """A table that was laid out for people has lost its padding, and the difference between NULL and empty text."""
    top = [line.strip() for line in lines if line.strip()][:3]
    if top and top[0].startswith("```"):
        raise Refusal("It is wrapped in a Markdown code fence.", "Remove the two lines that start with ```.")
    if any(re.fullmatch(r"[+|]?[ :]*-{2,}[ :]*([+|][ :]*-{2,}[ :]*)+[+|]?", line) for line in top):
        raise Refusal(
            "It is a table printed for people, as psql and mysql do, in which NULL and padding cannot be told.",
            "Save the rows again as CSV or TSV, as with `psql --csv` or `mysql --batch`.",
        )


def quotes_every_field(lines: list[str], delimiter: str) -> bool:
    """The lines may end within a cell."""
    between = re.split(_QUOTED, "".join(lines).lstrip("\n"))
    bare = [text for text in between[1:-1] if text != delimiter and text.strip("\n")]
    return len(between) > 1 and not between[0] and not bare and between[-1].strip(delimiter + "\n")[:1] in ("", '"')


def is_copy_text(path: Path) -> bool:
    """Whether a file of tabs is as PostgreSQL's COPY writes it: a cell is \\N, and each other backslash an escape."""
    with _mapped(path) as content:
        if content.find(b"\\N") < 0:
            return False
        nulls = False
        for escape in re.finditer(rb"(?s)\\(.?)", content):
            start, end = escape.span()
            # At either end of the file the neighbour is empty, which counts too.
            alone = content[max(start - 1, 0) : start] in b"\t\r\n" and content[end : end + 1] in b"\t\r\n"
            if escape[1] == b"N" and alone:
                nulls = True
            elif escape[1].decode("latin-1") not in ("\\", *_COPY_ESCAPES):
                return False
        return nulls


def unescaped(cell: str) -> str:
    """The SQL that reads a cell of COPY's text."""
    part = "part"
    for letter, code in _COPY_ESCAPES.items():
        part = f"replace({part}, '\\{letter}', chr({code}))"
    parts = f"list_transform(string_split({cell}, '\\\\'), lambda part: {part})"
    return f"CASE WHEN contains({cell}, '\\') THEN array_to_string({parts}, '\\') ELSE {cell} END"


def with_even_lines(disk: Disk, path: Path, delimiter: str, quoting: bool) -> Path:
    """A copy whose lines all end alike, with no line of spaces only. What is within quotes stays as it is."""
    start = rf"(?:\A(?:\xef\xbb\xbf)?|(?<=[\r\n])|(?<={re.escape(delimiter)})) ?"
    cell = start + _QUOTED if quoting else "(?!)"
    spaces = "[ ]" if delimiter == "\t" else "[ \t]"
    pattern = rf"({cell})|(\r\n?)|(?<![^\r\n]){spaces}+(?![^\r\n])"
    copy = Path(tempfile.mkdtemp(dir=disk.scratch)) / "text"
    with _mapped(path) as content, copy.open("wb") as out:
        done = 0
        for found in re.finditer(pattern.encode(), content):
            if not found[1]:
                out.write(content[done : found.start()] + (b"\n" if found[2] else b""))
                done = found.end()
        content.seek(done)
        while block := content.read(2**24):
            out.write(block)
    return copy
