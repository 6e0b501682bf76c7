from pathlib import Path

from lineup_agent.machine import is_emulated
from lineup_agent.process import Server
from lineup_agent.querydsl import QueryDslAdapter

HOME = Path("/usr/local/lib/opensearch")


class Engine(QueryDslAdapter):
    def serve(self) -> Server:
        mode, *options = ("emulated", f"-XX:AOTCache={HOME}/emulated.aot") if is_emulated() else ("hardware",)
        return Server(HOME / "start", mode, self.folder, *self.heap_options(), *options, user="engine")
