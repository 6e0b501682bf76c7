"""The values that Hyper spells otherwise than PostgreSQL, whose protocol it has."""

import re
from decimal import Decimal

from lineup_agent import cells, pgvalues

OWN_SPELLINGS = ("array", "interval")
_ISO_INTERVAL = re.compile(r"P(?:(-?\d+)Y)?(?:(-?\d+)M)?(?:(-?\d+)D)?T?(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?[\d.]+)S)?")


def _respelled(value: object) -> object:
    """Hyper can be asked for PostgreSQL's style of intervals, but then -14 months are "-1 year 2 mons"."""
    if isinstance(value, list):
        return list(map(_respelled, value))
    if isinstance(value, cells.Typed) and value.type == "interval" and (parts := _ISO_INTERVAL.fullmatch(value.text)):
        years, months, days, hours, minutes, seconds = map(Decimal, parts.groups("0"))
        return cells.interval(int(years * 12 + months), int(days), int((hours * 3600 + minutes * 60 + seconds) * 10**9))
    return value


def value_of(sent: bytes | None, oid: int) -> object:
    """An array has one dimension, and square brackets in place of braces."""
    if sent is None:
        return None
    text = sent.decode()
    return _respelled(pgvalues.value_of(f"{{{text[1:-1]}}}" if pgvalues.type_name(oid) == "array" else text, oid))
