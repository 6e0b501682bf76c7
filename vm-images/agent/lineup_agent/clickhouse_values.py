"""The cells that ClickHouse spells in ways of its own."""

import re
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from . import cells

RESULT_TYPES = {
    r"Bool": "bool",
    r"U?Int\d+": "int",
    r"Decimal.*": "decimal",
    r"Float64": "float",
    r"Float32": "float32",
    r"Date(32)?": "date",
    r"DateTime.*'\)": "timestamptz",
    r"DateTime.*": "timestamp",
    r"Time(64.*)?": "time",
    r"Interval\w+": "interval",
    r"UUID": "uuid",
    r"(Array|Nested)\(.*": "array",
    r"Tuple\(.*": "struct",
    r"Map\(.*": "map",
    r"JSON.*": "json",
    r".*": "text",
}
NESTED = ("array", "struct", "map")
MONTHS = {"Year": 12, "Quarter": 3, "Month": 1}
NANOSECONDS = {"Nanosecond": 1, "Microsecond": 10**3, "Millisecond": 10**6, "Second": 10**9}
NANOSECONDS |= {unit: seconds * 10**9 for unit, seconds in {"Minute": 60, "Hour": 3600, "Day": 86400}.items()}
NANOSECONDS["Week"] = 7 * NANOSECONDS["Day"]
TOKEN = re.compile(r"'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|[][(){},:]|[^][(){},:'`]+", re.DOTALL)


def unwrapped(own: str) -> str:
    while wrapped := re.fullmatch(r"(?s)(?:Nullable\(|LowCardinality\(|SimpleAggregateFunction\(\w+, )(.*)\)", own):
        own = wrapped[1]
    return own


def result_type(own: str) -> str:
    return next(name for pattern, name in RESULT_TYPES.items() if re.fullmatch(pattern, unwrapped(own), re.DOTALL))


def needs_respelling(own: str) -> bool:
    return result_type(own) in (*NESTED, "interval", "timestamptz")


def arguments(own: str) -> list[str]:
    parts, depth = [""], 0
    for token in TOKEN.findall(own[own.index("(") + 1 : -1]):
        depth += (token == "(") - (token == ")")
        if token == "," and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]


def unescaped(text: str) -> str:
    ((cell,),) = cells.decode_rows(text.encode(errors="surrogateescape") + b"\n")
    return cell or ""


def with_zone(local: str, zone: str) -> str:
    """The server prints the zone's clock. A reading that it shows twice stays unreadable, so that it cannot pass."""
    moment = datetime.fromisoformat(local[:19]).replace(tzinfo=ZoneInfo(zone))
    return local + (moment.strftime("%:z") if moment.utcoffset() == moment.replace(fold=1).utcoffset() else f" {zone}")


def scalar(text: str, own: str) -> cells.Typed:
    name = result_type(own)
    if name == "interval":
        unit, count = own.removeprefix("Interval"), int(text)
        return cells.interval(MONTHS.get(unit, 0) * count, 0, NANOSECONDS.get(unit, 0) * count)
    return cells.Typed(name, with_zone(text, own.split("'")[1]) if name == "timestamptz" else text)


def read(token: str, rest: Iterator[str], own: str) -> object:
    own = unwrapped(own)
    name = result_type(own)
    if token == "NULL":
        return None
    if name not in NESTED:
        return scalar(unescaped(token[1:-1]) if token.startswith("'") else token, own)
    kinds = [f"Tuple{own.removeprefix('Nested')}"] if own.startswith("Nested") else arguments(own)
    fields = [re.fullmatch(r"(?s)(?:`(.*?)`|(\w+)) (.*)", kind) if name == "struct" else None for kind in kinds]
    kinds = [field[3] if field else kind for field, kind in zip(fields, kinds, strict=True)]
    items: list[object] = []
    while (token := next(rest)) not in ("]", ")", "}"):
        if token not in (",", ":"):
            items.append(read(token, rest, kinds[len(items) % len(kinds)]))
    if name == "struct":
        names = [field[2] or unescaped(field[1]) for field in fields if field]
        return dict(zip(names, items, strict=True)) if names else tuple(items)
    return cells.Pairs(zip(items[::2], items[1::2], strict=True)) if name == "map" else items


def respelled(cell: bytes, own: str) -> bytes:
    """A nested value is written as in a query, with escapes of its own."""
    if cell == cells.NULL.encode():
        return cell
    text, value = cell.decode(errors="surrogateescape"), None
    if result_type(own) in NESTED:
        tokens = iter(TOKEN.findall(text))
        value = read(next(tokens), tokens, own)
    return cells.escape(cells.spell(scalar(text, unwrapped(own)) if value is None else value)).encode()
