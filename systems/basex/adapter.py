"""BaseX, embedded in files/Driver.java. The database `lineup` has a document for each table."""

from pathlib import Path

from lineup_agent.java import class_path, java_options
from lineup_agent.xquery import XQueryAdapter


class Engine(XQueryAdapter):
    def command(self) -> list[str | Path]:
        # The JDK's parser would refuse a document with more than some thousands of escaped characters.
        limits = ["-Djdk.xml.maxGeneralEntitySizeLimit=0", "-Djdk.xml.totalEntitySizeLimit=0"]
        home = f"-Dorg.basex.path={self.folder}"
        return ["java", *java_options(), *limits, home, "-cp", class_path(), "Driver", self.encoder]

    def version(self) -> str:
        return str(self.values("db:system()//version")[0][0])

    def add(self, name: str, document: Path) -> None:
        self.values(f'db:add("lineup", "{document}", "{name}", map {{ "addcache": true() }})')
        self.values('db:optimize("lineup")')
