"""The values that Hyper spells otherwise than PostgreSQL, whose protocol it has."""

import json
import re
from decimal import Decimal

import psycopg
from lineup_agent import cells, pgvalues

OWN_SPELLINGS = ("array", "interval")
_ISO_INTERVAL = re.compile(r"P(?:(-?\d+)Y)?(?:(-?\d+)M)?(?:(-?\d+)D)?T?(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?[\d.]+)S)?")


def _read(text: str, oid: int) -> object:
    name = pgvalues.type_name(oid)
    if name == "array":
        items = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
        return [_read(item, psycopg.postgres.types[oid].oid) if isinstance(item, str) else item for item in items]
    # Hyper can be asked for PostgreSQL's style, but then -14 months are "-1 year 2 mons".
    if name == "interval" and (parts := _ISO_INTERVAL.fullmatch(text)):
        years, months, days, hours, minutes, seconds = map(Decimal, parts.groups("0"))
        return cells.interval(int(years * 12 + months), int(days), int((hours * 3600 + minutes * 60 + seconds) * 10**9))
    return pgvalues.value_of(text, oid)


def value_of(sent: bytes | None, oid: int) -> object:
    return None if sent is None else _read(sent.decode(), oid)
