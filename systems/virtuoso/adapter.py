"""Virtuoso's open-source edition. It has only named graphs, so each request names one as its default."""

import os
import shutil
import subprocess
from http.client import HTTPResponse
from pathlib import Path
from urllib.parse import urlencode

from lineup_agent import rdf
from lineup_agent.adapter import EngineError, Table
from lineup_agent.http import Request
from lineup_agent.machine import memory_mib
from lineup_agent.process import Server, run
from lineup_agent.sparql import SparqlAdapter, decimal_fits

EMPTY_DATABASE = Path("/usr/local/share/virtuoso/virtuoso.db")
BUFFERS_PER_MIB = 100  # each has 8 KiB, and its bookkeeping


def sql(statement: str) -> None:
    output = run("isql", "127.0.0.1:1111", "dba", "dba", f"exec={statement}")
    if "*** Error" in output:
        raise EngineError(output)


class Engine(SparqlAdapter):
    port = 8890
    health_path = "/sparql?query=ASK%7B%7D"
    query_path = update_path = "/sparql"
    store_path = "/sparql-graph-crud?" + urlencode({"graph-uri": rdf.NAMESPACE})
    fits = {"decimal": decimal_fits(40, 15)}
    most_results = 2**20 - 1  # the endpoint gathers them in a vector
    own_graphs = (
        rdf.NAMESPACE,
        "http://www.openlinksw.com/schemas/virtrdf#",
        "http://www.w3.org/ns/ldp#",
        "urn:activitystreams-owl:map",
        "urn:core:services:sparql",
    )

    def serve(self) -> Server:
        if not (self.folder / EMPTY_DATABASE.name).exists():
            shutil.copy(EMPTY_DATABASE, self.folder)
        (self.folder / "virtuoso.lck").unlink(missing_ok=True)
        share = memory_mib() // 4
        settings = Path(__file__).with_name("virtuoso.ini").read_text()
        settings = settings.format(buffers=min(share, 8192) * BUFFERS_PER_MIB, query_mib=share, threads=os.cpu_count())
        (self.folder / "virtuoso.ini").write_text(settings)
        return Server("virtuoso-t", "+foreground", "+configfile", self.folder / "virtuoso.ini")

    def version(self) -> str:
        """The server itself tells only the number of its build, such as 07.20.3242."""
        usage = subprocess.run(["virtuoso-t", "-?"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
        return ".".join(usage.partition("Version ")[2].split(".")[:3])

    def request(self, operation: str, text: str, accept: str = "") -> Request:
        form = urlencode({operation: text, "default-graph-uri": rdf.NAMESPACE})
        return Request("POST", self.query_path, form, "application/x-www-form-urlencoded", accept)

    def explain(self, reply: bytes) -> str:
        return super().explain(reply).partition("\n\nSPARQL query:")[0]

    def is_cut(self, response: HTTPResponse) -> bool:
        if response.getheader("X-SQL-State"):
            raise EngineError(response.getheader("X-SQL-Message", "The answer is partial."))
        return response.getheader("X-SPARQL-MaxRows") is not None

    def solutions(self, reply: bytes) -> rdf.Rows:
        names, rows = super().solutions(reply)
        return (["boolean"], [[rows == [[1]]]]) if names == ["__ASK_RETVAL"] else (names, rows)

    def load(self, table: Table) -> None:
        super().load(table)
        sql("checkpoint")

    def cancel(self) -> None:
        """It would go on working for a client that has hung up."""
        sql("txn_killall(6)")
