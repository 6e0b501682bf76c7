"""Cells to and from the datatypes of XML Schema, in which RDF and XML both hold their values."""

import base64
import re
from collections.abc import Callable
from decimal import Decimal

from .cells import Typed, interval
from .columns import base_type

NAMESPACE = "http://www.w3.org/2001/XMLSchema#"

_DATATYPES = {
    "bool": "boolean",
    "int16": "integer",
    "int32": "integer",
    "int64": "integer",
    "float32": "float",
    "float64": "double",
    "decimal": "decimal",
    "text": "string",
    "bytes": "hexBinary",
    "date": "date",
    "timestamp": "dateTime",
    "timestamptz": "dateTime",
}
_NOT_FINITE = {"nan": "NaN", "-nan": "NaN", "inf": "INF", "infinity": "INF", "-inf": "-INF", "-infinity": "-INF"}
_WRITERS: dict[str, Callable[[str], str]] = {
    "float32": lambda cell: _NOT_FINITE.get(cell.lower(), cell),
    "float64": lambda cell: _NOT_FINITE.get(cell.lower(), cell),
    "bytes": str.upper,
    "timestamp": lambda cell: cell.replace(" ", "T"),
    "timestamptz": lambda cell: re.sub(r"(?<=[-+]\d\d)$", ":00", cell.replace(" ", "T")),
}

_INTEGER_TYPE = re.compile(r"integer|long|int|short|byte|\w+Integer|unsigned\w+")
_DECIMAL = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_DAY = r"-?\d{4,}-\d\d-\d\d"
_CLOCK = r"\d\d:\d\d:\d\d(?:\.\d+)?"
_DURATION = re.compile(
    r"(-?)P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d{1,9})?)S)?)?"
)


def datatype(column_type: str) -> str:
    return _DATATYPES[base_type(column_type)]


def writer(column_type: str) -> Callable[[str], str]:
    """What gives the lexical form of a cell of that type."""
    return _WRITERS.get(column_type, str)


def _duration(parts: re.Match[str]) -> Typed:
    sign = -1 if parts[1] else 1
    years, months, days, hours, minutes, seconds = (sign * Decimal(part or 0) for part in parts.groups()[1:])
    return interval(int(12 * years + months), int(days), int((3600 * hours + 60 * minutes + seconds) * 10**9))


def value_of(name: str, lexical: str) -> object:
    """None if results have no such type, or the form is not one of the datatype's."""
    match name:
        case "string":
            return lexical
        case "boolean":
            return {"true": True, "1": True, "false": False, "0": False}.get(lexical)
        case "decimal" if re.fullmatch(_DECIMAL, lexical):
            return Decimal(lexical)
        case "double" | "float" if re.fullmatch(rf"{_DECIMAL}(?:[eE][-+]?\d+)?|[-+]?INF|NaN", lexical):
            return float(lexical) if name == "double" else Typed("float32", lexical.replace("INF", "Infinity"))
        case "hexBinary" if re.fullmatch(r"(?:[0-9a-fA-F]{2})*", lexical):
            return bytes.fromhex(lexical)
        case "base64Binary" if len(lexical) % 4 == 0 and re.fullmatch(r"[A-Za-z0-9+/]*={0,2}", lexical):
            return base64.b64decode(lexical)
        case "date" if re.fullmatch(_DAY, lexical):
            return Typed("date", lexical)
        case "time" if re.fullmatch(_CLOCK, lexical):
            return Typed("time", lexical)
        case "dateTime" | "dateTimeStamp" if found := re.fullmatch(rf"{_DAY}T{_CLOCK}(Z|[-+]\d\d:\d\d)?", lexical):
            return Typed("timestamptz" if found[1] else "timestamp", lexical.replace("T", " ").replace("Z", "+00:00"))
        case "duration" | "dayTimeDuration" | "yearMonthDuration" if parts := _DURATION.fullmatch(lexical):
            return _duration(parts)
        case _ if _INTEGER_TYPE.fullmatch(name) and re.fullmatch(r"[-+]?[0-9]{1,4000}", lexical):
            return int(lexical)
    return None
