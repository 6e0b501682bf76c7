"""A table as RDF, and the replies of SPARQL as rows."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from . import xsd
from .adapter import EngineError, Table
from .columns import column_batches, convert
from .outlines import Outline

NAMESPACE = "http://lineup.example/"
PREFIXES = f"PREFIX : <{NAMESPACE}>\nPREFIX xsd: <{xsd.NAMESPACE}>\n"

Rows = tuple[list[str], list[list[object]]]  # the columns' names, and the rows

_TYPE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>"
_OWN_NAME = re.compile(rf"<{re.escape(NAMESPACE)}(\w+)>")
_TRIPLE = re.compile(r"(\S+)[ \t]+(<\S*>)[ \t]+(.*\S)[ \t]*\.\s*")
_LITERAL = re.compile(r'"(.*)"(?:\^\^<(\S*)>|@(\S+))?', re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u(\w{4})|U(\w{8})|(.))")
_ESCAPED = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "f": "\f"}
_ERROR_TAIL = 1000


def own_name(iri: str) -> str | None:
    """The table or column that an IRI in angle brackets stands for."""
    found = _OWN_NAME.fullmatch(iri)
    return found[1] if found else None


def row_iri(outline: Outline, number: int) -> str:
    return f"<{NAMESPACE}{outline.name}/{number}>"


def _property(name: str, column_type: str) -> Callable[[str], str]:
    lexical, datatype = xsd.writer(column_type), xsd.datatype(column_type)
    suffix = "" if datatype == "string" else f"^^xsd:{datatype}"
    return lambda cell: f";:{name} {json.dumps(lexical(cell), ensure_ascii=False)}{suffix}"


def turtle_documents(table: Table, outline: Outline, characters: int) -> Iterator[str]:
    """Each has whole rows, and about that many characters."""
    properties = [_property(name, column.type) for name, column in zip(outline.columns, table.columns, strict=True)]
    head = f"@prefix : <{NAMESPACE}> .\n@prefix xsd: <{xsd.NAMESPACE}> .\n"
    lines: list[str] = []
    number = size = 0
    for batch in column_batches(table):
        for row in zip(
            *(convert(cells, spell, "") for cells, spell in zip(batch, properties, strict=True)), strict=True
        ):
            number += 1
            lines.append(f"{row_iri(outline, number)} a :{outline.name} {''.join(row)} .\n")
            size += len(lines[-1])
            if size >= characters:
                yield head + "".join(lines)
                lines, size = [], 0
    if lines:
        yield head + "".join(lines)


def _literal(lexical: str, datatype: str | None, language: str | None) -> object:
    """One that results have no type for is spelled as in Turtle, so that its tag is compared too."""
    if language:
        return f'"{lexical}"@{language}'
    if not datatype:
        return lexical
    value = xsd.value_of(datatype.removeprefix(xsd.NAMESPACE), lexical) if datatype.startswith(xsd.NAMESPACE) else None
    return f'"{lexical}"^^<{datatype}>' if value is None else value


def _bound(term: Mapping[str, Any] | None) -> object:
    if term is None:
        return None
    match term["type"]:
        case "uri":
            return f"<{term['value']}>"
        case "bnode":
            return f"_:{term['value']}"
        case "triple":
            return {part: _bound(term["value"][part]) for part in ("subject", "predicate", "object")}
    return _literal(term["value"], term.get("datatype"), term.get("xml:lang"))


def broken(reply: str) -> EngineError:
    """An engine that fails after it has begun to answer puts its message at the end."""
    return EngineError(f"The reply breaks off: {reply[-_ERROR_TAIL:].strip()}")


def first_solutions(start: bytes, limit: int) -> bytes | None:
    """The start of a reply in JSON as a whole reply, if it holds `limit` solutions."""
    text = start.decode(errors="ignore")
    opening = re.search(r'"bindings"\s*:\s*\[', text)
    if not opening:
        return None
    end, gap, decoder = opening.end(), re.compile(r"[\s,]*"), json.JSONDecoder()
    try:
        for _ in range(limit):
            between = gap.match(text, end)
            assert between
            end = decoder.raw_decode(text, between.end())[1]
    except ValueError:
        return None
    return (text[:end] + "]}}").encode()


def solution_rows(reply: bytes) -> Rows:
    """Reads the JSON of SELECT or ASK."""
    try:
        document = json.loads(reply, strict=False)
    except ValueError:
        raise broken(reply.decode(errors="replace")) from None
    if "boolean" in document:
        return ["boolean"], [[document["boolean"]]]
    names = document["head"]["vars"]
    return names, [[_bound(solution.get(name)) for name in names] for solution in document["results"]["bindings"]]


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda m: _ESCAPED.get(m[3], m[3]) if m[3] else chr(int(m[1] or m[2], 16)), text)


def _term(text: str) -> object:
    literal = _LITERAL.fullmatch(text)
    return _literal(_unescape(literal[1]), literal[2], literal[3]) if literal else _unescape(text)


def _column_name(predicate: str) -> str:
    iri = _unescape(predicate)
    return own_name(iri) or iri


def _resources(reply: str) -> dict[str, dict[str, list[str]]]:
    """The objects of each subject and predicate, as written."""
    resources: dict[str, dict[str, list[str]]] = {}
    for line in reply.split("\n"):
        if triple := _TRIPLE.fullmatch(line):
            subject, predicate, value = triple.groups()
            objects = resources.setdefault(subject, {}).setdefault(predicate, [])
            if value not in objects:  # a graph is a set, but an engine that streams it may repeat a triple
                objects.append(value)
        elif line.strip() and not line.startswith("#"):
            raise broken(reply)
    return resources


def graph_rows(reply: bytes, tables: Mapping[str, Mapping[str, str]]) -> Rows:
    """Reads N-Triples. Resources of one table's class are its rows, and any other graph has a row for each triple."""
    resources = _resources(reply.decode(errors="replace"))
    if not resources:
        return [], []
    term, column_name = cache(_term), cache(_column_name)
    shared = set.intersection(*(set(properties.get(_TYPE, ())) for properties in resources.values()))
    table = min((name for name in shared if own_name(_unescape(name))), default=None)
    if table is None:
        triples = ((s, p, o) for s, properties in resources.items() for p in properties for o in properties[p])
        return ["subject", "predicate", "object"], [list(map(term, triple)) for triple in triples]

    def cell(objects: Sequence[str]) -> object:
        return term(objects[0]) if len(objects) == 1 else list(map(term, sorted(objects)))

    for properties in resources.values():
        properties[_TYPE].remove(table)
    rows = [{column_name(p): cell(o) for p, o in properties.items() if o} for properties in resources.values()]
    loaded = tables.get(column_name(table), {})
    names = [*loaded, *sorted(set().union(*rows) - set(loaded))]
    if not names:
        return ["subject"], [[term(subject)] for subject in resources]
    return names, [list(map(row.get, names)) for row in rows]
