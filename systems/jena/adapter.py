"""Apache Jena's server Fuseki, with its data in TDB2."""

from lineup_agent.java import class_path, java_options
from lineup_agent.process import Server
from lineup_agent.sparql import SparqlAdapter


class Engine(SparqlAdapter):
    port = 3030
    health_path = "/control"  # see files/Launcher.java
    query_path = "/lineup/query"
    update_path = "/lineup/update"
    store_path = "/lineup/data?default"
    document_characters = 32 << 20  # each transaction leaves its own copies of the pages that it changed
    flushes_commits = True
    slow_to_cancel = True

    def serve(self) -> Server:
        return Server("java", *java_options(), "-cp", class_path(), "Launcher", str(self.port), self.folder / "tdb2")

    def version(self) -> str:
        return self.call("GET", "/control").decode()

    def cancel(self) -> None:
        """It would go on working for a client that has hung up."""
        self.call("POST", "/control")
