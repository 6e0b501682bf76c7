"""Spells numbers so that VictoriaLogs keeps them.

It stores a block of numbers as doubles, and its parser can be off in the last bit: 0.3 comes back as
0.30000000000000004, but 0.30 as 0.3. A number that is too long for that parser is stored as it is written.
"""

import re
from decimal import Decimal

_FRACTION = re.compile(r"-?(\d+)\.(\d+)")
_MAX_LENGTH = 27


def _as_stored(text: str) -> str:
    parts = _FRACTION.fullmatch(text)
    if not parts or len(text) > _MAX_LENGTH or max(int(parts[1]), int(parts[2])) >= 2**64:
        return text
    # A fused multiply-add of the fraction's digits, a power of ten and the whole part.
    numerator, denominator = (1 / float(10 ** len(parts[2]))).as_integer_ratio()
    value = (int(float(parts[2])) * numerator + int(float(parts[1])) * denominator) / denominator
    return repr(-value if text[0] == "-" else value)


def spell_decimal(cell: str) -> str:
    while Decimal(_as_stored(cell)) != Decimal(cell):
        cell += "0"
    return cell


def spell_double(cell: str) -> str:
    value, text, places = float(cell), cell, len(cell.partition(".")[2])
    while _FRACTION.fullmatch(cell) and not float(text) == float(_as_stored(text)) == value:
        places += 1
        text = f"{value:.{places}f}"
    return text
