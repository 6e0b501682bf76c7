"""The reply of a `select` as rows. docs/languages/groonga.md gives the rules."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lineup_agent.adapter import EngineError
from records import NULLS, moment, shown, stored

_ARGUMENT = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(\S+)""", re.DOTALL)
_POSITIONAL = (
    *("table", "match_columns", "query", "filter", "scorer", "sortby", "output_columns", "offset", "limit"),
    *("drilldown", "drilldown_sortby", "drilldown_output_columns", "drilldown_offset", "drilldown_limit"),
)
_DEFAULT_LIMIT = 10


@dataclass(frozen=True)
class Selection:
    names: list[str]
    rows: list[list[Any]]
    truncated: bool = False


def parameters(command: str) -> dict[str, str]:
    """Values keep their escapes."""
    words = (match[match.lastindex or 0] for match in list(_ARGUMENT.finditer(command))[1:])
    found, positions = {}, iter(_POSITIONAL)
    for word in words:
        if word.startswith("--"):
            found[word[2:]] = next(words, "")
        else:
            found[next(positions, "")] = word
    return found


def _plain(value: Any, type_name: str) -> Any:
    if isinstance(value, list):
        return [_plain(item, type_name) for item in value]
    if type_name == "Time" and isinstance(value, float):
        with suppress(OverflowError):
            return moment(value)
    return value


def _last_part(reply: Any, asked: dict[str, str]) -> tuple[Any, str]:
    """The records or the last drilldown, with the prefix of its parameters."""
    if "slices" in reply:
        raise EngineError("Slices cannot be shown as rows. Add `--output_type json` to read the reply.")
    labelled = (re.match(r"(drilldowns?\[(.+?)\]\.)", name) for name in asked)
    prefixes = {match[2]: match[1] for match in labelled if match}
    if keys := asked.get("drilldown", "").replace(",", " ").split():
        prefixes = {stored(keys[-1]): "drilldown_"}
    if not prefixes:
        return reply, ""
    label, prefix = prefixes.popitem()
    if label not in reply.get("drilldowns", ()):
        raise EngineError(f"Groonga left the drilldown {label} out of its reply. Check its keys.")
    return reply["drilldowns"][label], prefix


def selection(reply: Any, asked: dict[str, str], order: Sequence[str]) -> Selection:
    """`order` has the table's columns as they were made, because `*` gives them in that of the alphabet."""
    part, prefix = _last_part(reply, asked)
    hits = part["n_hits"]
    if not prefix and asked.get("limit") == "0":
        return Selection(["n_hits"], [[hits]])
    names = [shown(column["name"]) for column in part["columns"]]
    types = [column["type"] for column in part["columns"]]
    rows = [list(map(_plain, row, types)) for row in part["records"]]
    places = list(range(len(names)))
    if NULLS in names and len(names) > 1 and all(isinstance(row[names.index(NULLS)], list) for row in rows):
        at = places.pop(names.index(NULLS))
        rows = [[None if name in row[at] else value for name, value in zip(names, row, strict=True)] for row in rows]
    if not prefix and asked.get("output_columns", "*") == "*":
        places.sort(key=lambda place: order.index(names[place]) if names[place] in order else -1)
    truncated = f"{prefix}limit" not in asked and len(rows) == _DEFAULT_LIMIT < hits
    return Selection([names[place] for place in places], [[row[place] for place in places] for row in rows], truncated)
