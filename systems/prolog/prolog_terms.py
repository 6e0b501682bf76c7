"""Cells as Prolog terms, and the values of reply.pl as cells."""

import math
import re
from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any

from lineup_agent.cells import Pairs, Typed, spell

SPECIAL = re.compile(r"""[\\"'\x00-\x1f\x7f]""")


def _escaped(text: str) -> str:
    return SPECIAL.sub(lambda match: f"\\x{ord(match[0]):x}\\", text)


def atom(text: str) -> str:
    return f"'{_escaped(text)}'"


def snake_case(name: str) -> str:
    """`URLHash` as url_hash. A capital would make it a variable."""
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def _rational(value: Fraction) -> str:
    return str(value).replace("/", "r")


def _float(cell: str) -> str:
    value = float(cell)
    if not math.isfinite(value):
        return "1.5NaN" if math.isnan(value) else "1.0Inf" if value > 0 else "-1.0Inf"
    return repr(value) if "." in repr(value) else repr(value).replace("e", ".0e")


def _moment(cell: str) -> str:
    at = datetime.fromisoformat(cell)
    at = at.astimezone(UTC) if at.tzinfo else at
    second = _rational(at.second + Fraction(at.microsecond, 10**6))
    return f"({at.year},{at.month},{at.day},{at.hour},{at.minute},{second})"


# Integers and booleans are spelled as in a dataset.
TERMS: dict[str, Callable[[str], str]] = {
    "text": lambda cell: f'"{_escaped(cell)}"',
    "float32": _float,
    "float64": _float,
    "decimal": lambda cell: _rational(Fraction(cell)),
    "bytes": lambda cell: f"bytes({list(bytes.fromhex(cell))})",
    "date": lambda cell: f"date({','.join(str(int(part)) for part in cell.split('-'))})",
    "timestamp": lambda cell: "timestamp" + _moment(cell),
    "timestamptz": lambda cell: "timestamptz" + _moment(cell),
}


def _fraction(numerator: int, denominator: int) -> Decimal | float:
    """A decimal if its digits end."""
    for places in range(denominator.bit_length()):
        if 10**places % denominator == 0:
            return Decimal(f"{numerator * 10**places // denominator}e-{places}")
    return numerator / denominator


def _clock(hour: int, minute: int, second: Decimal | float) -> str:
    return f"{hour:02}:{minute:02}:{'0' * (second < 10)}{spell(Decimal(str(second)))}"


def _day(year: int, month: int, day: int) -> str:
    return f"{year:04}-{month:02}-{day:02}"


VALUES: dict[str, Callable[[Any], object]] = {
    "float": lambda text: math.nan if "nan" in text.lower() else float(text.replace("1.0Inf", "inf")),
    "rational": lambda parts: _fraction(*parts),
    "bytes": bytes,
    "dict": dict,
    "map": lambda pairs: Pairs(map(tuple, pairs)),
    "date": lambda parts: Typed("date", _day(*parts)),
    "time": lambda parts: Typed("time", _clock(*parts)),
    "timestamp": lambda parts: Typed("timestamp", f"{_day(*parts[:3])} {_clock(*parts[3:])}"),
    "timestamptz": lambda parts: Typed("timestamptz", f"{_day(*parts[:3])} {_clock(*parts[3:])}+00"),
}


def untagged(tagged: dict[str, Any]) -> object:
    ((tag, parts),) = tagged.items()
    return VALUES[tag](parts)
