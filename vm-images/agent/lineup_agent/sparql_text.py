"""Tells SPARQL's updates from its queries, which the protocol takes in different requests."""

import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""\#[^\r\n]* | <[^<>"{}|^`\x00-\x20]*> | \"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?'''
    | "(?:\\.|[^"\\])*+" | '(?:\\.|[^'\\])*+' | (?:[\w:?$-]|\\.)+ | \S""",
    re.VERBOSE | re.DOTALL,
)
_UPDATES = {"INSERT", "DELETE", "WITH", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY"}
_GRAPHS = {"CONSTRUCT", "DESCRIBE"}
_FORMS = {"SELECT", "ASK", *_GRAPHS, *_UPDATES}


class Requests(NamedTuple):
    update: str  # empty if there is none
    query: str
    gives_graph: bool = False


def _declarations(update: str) -> str:
    """The text with all but its PREFIX and BASE blanked, so that the query after it keeps its lines and columns."""
    kept = list(re.sub(r"[^\r\n]", " ", update))
    inside = False
    for token in _TOKEN.finditer(update):
        inside = inside or token[0].upper() in ("PREFIX", "BASE")
        if inside:
            kept[token.start() : token.end()] = token[0]
        inside = inside and not token[0].startswith("<")
    return "".join(kept)


def requests(text: str) -> Requests:
    """A text is updates, a query, or updates and then a query. The engine gets any other, and refuses it."""
    parts = [(0, "")]  # where each operation starts, and its first keyword
    depth = 0
    for token in _TOKEN.finditer(text):
        word = token[0].upper()
        depth += (word in ("{", "(")) - (word in ("}", ")"))
        if word == ";" and depth == 0:
            parts.append((token.end(), ""))
        elif word in _FORMS and not parts[-1][1]:
            parts[-1] = (parts[-1][0], word)
    start, form = next(((start, form) for start, form in parts if form and form not in _UPDATES), (0, ""))
    if not form:
        return Requests(text, "") if parts[0][1] else Requests("", text)
    return Requests(text[: max(0, start - 1)], _declarations(text[:start]) + text[start:], form in _GRAPHS)
