"""The driver's own classes as values of a result."""

from typing import Any

from lineup_agent import graphs
from lineup_agent.cells import Typed, interval
from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time


def plain_value(value: Any) -> Any:
    match value:
        case Date():
            return Typed("date", value.iso_format())
        case DateTime() if value.nanosecond % 1000 == 0:
            return value.to_native()
        case DateTime():
            return Typed("timestamptz" if value.tzinfo else "timestamp", value.iso_format(" "))
        case Time():
            return Typed("text" if value.tzinfo else "time", value.iso_format())
        case Duration():
            return interval(value.months, value.days, value.seconds * 10**9 + value.nanoseconds)
        case Point():
            return {"srid": value.srid, **dict(zip("xyz", value, strict=False))}
        case Node():
            return graphs.Node(list(value.labels), plain_value(dict(value)))
        case Relationship():
            return graphs.Relationship(value.type, plain_value(dict(value)))
        case Path():
            return graphs.path(plain_value(list(value.nodes)), plain_value(list(value.relationships)))
        case dict():
            return {key: plain_value(item) for key, item in value.items()}
        case list():
            return list(map(plain_value, value))
    return value
