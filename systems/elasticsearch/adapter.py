import shutil
from pathlib import Path

from lineup_agent.machine import is_emulated
from lineup_agent.process import Server, run
from lineup_agent.querydsl import QueryDslAdapter

HOME = Path("/usr/local/lib/elasticsearch")
SETTINGS = {
    "discovery.type": "single-node",
    "node.name": "lineup",
    "network.host": "127.0.0.1",
    "xpack.security.enabled": "false",
    "cluster.routing.allocation.disk.threshold_enabled": "false",
    "monitor.fs.health.enabled": "false",  # its periodic write to the disk would land in timings
    "search.max_buckets": "2000000",  # as many groups as Lineup fetches rows
}
# An emulated processor would spend minutes on optimising code.
EMULATED = ("-XX:-UseG1GC", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")


class Engine(QueryDslAdapter):
    def serve(self) -> Server:
        config = self.folder / ".config"  # it writes a keystore beside its settings
        shutil.copytree(HOME / "config", config, dirs_exist_ok=True)
        run("chown", "-R", "engine", config)
        settings = {**SETTINGS, "path.data": self.folder / "data", "path.logs": self.folder / ".logs"}
        options = [*self.heap_options(), "-Xlog:disable", *(EMULATED if is_emulated() else ())]
        java = Path(shutil.which("java") or "").resolve()
        env = {"ES_JAVA_HOME": str(java.parents[1]), "ES_PATH_CONF": str(config), "ES_JAVA_OPTS": " ".join(options)}
        arguments = (f"-E{name}={value}" for name, value in settings.items())
        return Server(HOME / "bin/elasticsearch", *arguments, user="engine", env=env)
