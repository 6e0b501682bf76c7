"""The family of RDF stores with the SPARQL protocol. A table is a class, a row a resource, and a column a property."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection, HTTPResponse, IncompleteRead
from pathlib import Path

from . import cells, rdf
from .adapter import Column, Result, Row, Table
from .columns import with_text_for
from .http import HttpAdapter, Request
from .outlines import Outlines
from .sparql_text import requests

# No sample can spell this name, so a write outside the tables is reported as one that could not be read back.
OTHER_TRIPLES = "(other triples)"

_SOLUTIONS = "application/sparql-results+json"
_TRIPLES = "application/n-triples"
_SCAN_ROWS = 1000
_LONG_REPLY_BYTES = 64 << 20
_OUTSIDE_TABLES = f"""SELECT ?s WHERE {{
    {{ SELECT DISTINCT ?s WHERE {{ ?s ?p ?o }} }}
    FILTER NOT EXISTS {{ ?s a ?class FILTER REGEX(STR(?class), "^{rdf.NAMESPACE}[^/#.-]+$") }}
}} LIMIT 1"""


def decimal_fits(whole: int, places: int) -> Callable[[str], bool]:
    """For `fits`: a test for at most so many digits before and after the point."""

    def fits(cell: str) -> bool:
        before, _, after = cell.lstrip("-0").partition(".")
        return len(before) <= whole and len(after.rstrip("0")) <= places

    return fits


class SparqlAdapter(HttpAdapter):
    query_path: str
    update_path: str
    store_path: str  # adds a document of Turtle to the default graph
    fits: Mapping[str, Callable[[str], bool]] = {}  # for columns.with_text_for
    document_characters = 2 << 20  # of each request of a load
    most_results = math.inf  # the count of solutions or triples at which the engine may stop without saying so
    own_graphs: tuple[str, ...] = ()  # the IRIs of the named graphs that no user made

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._outlines = Outlines(folder / ".tables.json")
        self._updated = folder / ".updated"

    def request(self, operation: str, text: str, accept: str = "") -> Request:
        """`operation` is `query` or `update`."""
        path = self.query_path if operation == "query" else self.update_path
        return Request("POST", path, text, f"application/sparql-{operation}", accept)

    def is_cut(self, response: HTTPResponse) -> bool:
        """Whether the engine says that it left rows out. Raises EngineError if it says that the rows may be wrong."""
        return False

    def solutions(self, reply: bytes) -> rdf.Rows:
        return rdf.solution_rows(reply)

    def fetch(self, request: Request) -> bytes:
        """A request of the adapter's own, which a cancel leaves alone."""
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            return self.send(connection, request).read()

    def select(self, text: str) -> list[list[object]]:
        return self.solutions(self.fetch(self.request("query", rdf.PREFIXES + text, _SOLUTIONS)))[1]

    def load(self, table: Table) -> None:
        table = with_text_for(table, self.fits)
        for document in rdf.turtle_documents(table, self._outlines.add(table), self.document_characters):
            self.fetch(Request("POST", self.store_path, document, "text/turtle"))

    def scan(self, table: Table) -> Iterator[Row]:
        outline = self._outlines[table]
        for first in range(1, table.rows + 1, _SCAN_ROWS):
            subjects = " ".join(rdf.row_iri(outline, number) for number in range(first, first + _SCAN_ROWS))
            text = f"CONSTRUCT {{ ?row ?p ?o }} WHERE {{ VALUES ?row {{ {subjects} }} ?row ?p ?o }}"
            _, rows = rdf.graph_rows(self.fetch(self.request("query", text, _TRIPLES)), self._outlines.columns())
            yield from ([None if value is None else cells.spell(value) for value in row] for row in rows)

    def query(self, text: str, limit: int) -> Result:
        update, query, gives_graph = requests(text)
        seconds = 0.0
        if update:
            self._updated.touch()
            _, seconds = self.timed(self.request("update", update))
            if not query:
                return Result([], [], seconds)
        cut = False

        def read(response: HTTPResponse) -> bytes:
            nonlocal cut
            cut = self.is_cut(response)
            try:
                return response.read() if gives_graph else _read_solutions(response, limit)
            except IncompleteRead as error:
                raise rdf.broken(error.partial.decode(errors="replace")) from None

        reply, asking = self.timed(self.request("query", query, _TRIPLES if gives_graph else _SOLUTIONS), read)
        names, rows = rdf.graph_rows(reply, self._outlines.columns()) if gives_graph else self.solutions(reply)
        cut |= (reply.count(b"\n") if gives_graph else len(rows)) >= self.most_results
        return replace(Result.of_values(names, rows[:limit], seconds + asking), truncated=cut)

    def schema(self) -> dict[str, list[Column]]:
        loaded = self._outlines.columns().items()
        tables = {name: [Column(c, f"xsd:{datatype}") for c, datatype in columns.items()] for name, columns in loaded}
        for (iri,) in self.select("SELECT DISTINCT ?class WHERE { ?row a ?class }"):
            if (name := rdf.own_name(str(iri))) and name not in tables:
                found = self.select(f"SELECT DISTINCT ?p WHERE {{ ?row a {iri} ; ?p ?o }} ORDER BY ?p")
                tables[name] = [Column(own, "") for (p,) in found if (own := rdf.own_name(str(p)))]
        # This reads every triple, which completion should not have to wait for.
        if self._updated.exists() and self._has_other_triples():
            tables[OTHER_TRIPLES] = [Column(name, "") for name in ("subject", "predicate", "object")]
        return tables

    def _has_other_triples(self) -> bool:
        graphs = self.select("SELECT DISTINCT ?g WHERE { GRAPH ?g { ?s ?p ?o } }")
        return any(str(g)[1:-1] not in self.own_graphs for (g,) in graphs) or bool(self.select(_OUTSIDE_TABLES))


def _read_solutions(response: HTTPResponse, limit: int) -> bytes:
    """Parsing is kept off the clock, so only a long reply is looked at for whether it has enough rows yet."""
    reply = b""
    while chunk := response.read(size := max(len(reply), _LONG_REPLY_BYTES)):
        reply += chunk
        if len(chunk) == size and (enough := rdf.first_solutions(reply, limit)):
            return enough
    return reply
