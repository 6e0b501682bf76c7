from pathlib import Path
from zipfile import ZipFile

from lineup_agent.presto import PrestoAdapter

ARCHIVE = Path("/usr/local/lib/trino")  # of the releases that come from conda-forge


class Engine(PrestoAdapter):
    product = "Trino"
    main: tuple[str, ...] = ("--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED", "Serve")
    if ARCHIVE.exists():
        jars, main = ARCHIVE / "lib", ("io.trino.server.TrinoServer",)
    settings = {"web-ui.enabled": "false"}
    types = {**PrestoAdapter.types, "timestamp": "TIMESTAMP(6)", "timestamptz": "TIMESTAMP(6) WITH TIME ZONE"}

    def add_connector(self, folder: Path, jars: Path) -> None:
        """The connector's jar does not name its main class. In Trino's archive, another jar does."""
        if ARCHIVE.exists():
            folder.symlink_to(ARCHIVE / "plugin/memory")
            return
        folder.mkdir()
        for jar in jars.glob("*.jar"):
            (folder / jar.name).symlink_to(jar)
        with ZipFile(folder / "services.jar", "w") as services:
            services.writestr("META-INF/services/io.trino.spi.Plugin", "io.trino.plugin.memory.MemoryPlugin\n")
