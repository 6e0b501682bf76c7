"""Values in FalkorDB's compact replies, and in the parameters of a query. Its own client reads times as local ones."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from lineup_agent.cells import Typed
from lineup_agent.cypher import unless_in_doubt
from lineup_agent.graphs import Node, Relationship, path

EPOCH = datetime(1970, 1, 1)

# From a procedure and a place in its list to the label, the type or the key there.
Names = Callable[[str, int], str]


def string(text: str) -> str:
    if "\0" in text:
        raise ValueError("FalkorDB cannot hold text with a NUL character. Remove it from the data.")
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def moment(cell: str) -> str:
    """In UTC, and without a zone."""
    given = datetime.fromisoformat(cell)
    return string((given.astimezone(UTC).replace(tzinfo=None) if given.tzinfo else given).isoformat())


def _float(text: bytes) -> float | Typed:
    # Rounded to 15 digits, the greatest doubles would be read as infinite.
    return Typed("float", text.decode()) if text.endswith(b"e+308") else float(text)


_SCALARS: dict[int, Callable[[Any], Any]] = {
    1: lambda _: None,
    2: lambda text: text.decode(errors="surrogateescape"),
    3: int,
    4: lambda text: text == b"true",
    5: _float,
    11: lambda point: {"latitude": float(point[0]), "longitude": float(point[1])},
    12: lambda vector: list(map(float, vector)),
    13: lambda seconds: EPOCH + timedelta(seconds=seconds),
    14: lambda seconds: (EPOCH + timedelta(seconds=seconds)).date(),
    15: lambda seconds: (EPOCH + timedelta(seconds=seconds)).time(),
    16: lambda seconds: unless_in_doubt(timedelta(seconds=seconds)),
}


def decoded(value: list[Any], names: Names) -> Any:
    kind, body = value
    if scalar := _SCALARS.get(kind):
        return scalar(body)

    def properties() -> dict[str, Any]:
        return {names("db.propertyKeys", key): decoded(item, names) for key, *item in body[-1]}

    match kind:
        case 6:
            return [decoded(item, names) for item in body]
        case 7:
            return Relationship(names("db.relationshipTypes", body[1]), properties())
        case 8:
            return Node([names("db.labels", label) for label in body[1]], properties())
        case 9:
            return path(decoded(body[0], names), decoded(body[1], names))
        case 10:
            return {key.decode(): decoded(item, names) for key, item in zip(body[::2], body[1::2], strict=True)}
    raise ValueError(f"FalkorDB replied with a value of the unknown type {kind}.")
