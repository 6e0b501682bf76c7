"""SaxonC-HE. It has no database, so saxon_driver.py holds the tables' files as one tree in memory."""

import sys
from importlib import metadata
from pathlib import Path

from lineup_agent.xquery import XQueryAdapter


class Engine(XQueryAdapter):
    in_memory = True

    def command(self) -> list[str | Path]:
        return [sys.executable, Path(__file__).with_name("saxon_driver.py"), self.encoder]

    def version(self) -> str:
        return metadata.version("saxonche")

    def add(self, name: str, document: Path) -> None:
        document.rename(self.folder / f"{name}.xml")
        self.stop()
        self.values("()")
