import json
import shlex
import sys
from pathlib import Path

import pytest
from replay.cluster import Cluster

NOTES = """
    CREATE TABLE notes (id serial PRIMARY KEY, text text, token text, tags jsonb, expires timestamptz, source text);
    INSERT INTO notes (text) VALUES ('first'), ('second');"""


@pytest.fixture(scope="session")
def cluster():
    server = Cluster("fsync=off")
    yield server
    server.close()


class Replay:
    """Writes scenarios for notes.py, and runs `lineup replay` on the tests' server."""

    def __init__(self, lineup, cluster, folder):
        self.lineup, self.cluster, self.folder = lineup, cluster, folder
        self.server = ["--server", cluster.url(), "--disposable"]

    def scenario(self, requests, v2="", v1="", top="", end="", setup=NOTES, migrate=None):
        """A request is "METHOD /path", and then the text of a note. A version is its traits, or "!" and a command."""

        def line(request):
            method, path, *text = request.split(" ", 2)
            return json.dumps(
                {"method": method, "path": path}
                | ({"body": {"text": text[0], "secret": "open-sesame"}} if text else {})
            )

        def command(version):
            program = shlex.join([sys.executable, "-B", str(Path(__file__).with_name("notes.py"))])
            return json.dumps(version[1:] if version.startswith("!") else f"exec {program} {version}")

        if isinstance(requests, list):
            (self.folder / "requests.jsonl").write_text("\n".join(map(line, requests)))
            requests = "requests.jsonl"
        if setup is not None:
            (self.folder / "seed.sql").write_text(setup)
            top += '\nsetup = "seed.sql"'
        if migrate:
            (self.folder / "migrate.sql").write_text(migrate)
            end = 'migrate = "migrate.sql"\n' + end
        path = self.folder / "scenario.toml"
        path.write_text(
            f'requests = "{requests}"\n{top}\n[v1]\ncommand = {command(v1)}\n[v2]\ncommand = {command(v2)}\n{end}'
        )
        return path

    def __call__(self, scenario, *options):
        before = self.cluster.databases()
        outcome = self.lineup("replay", scenario, *self.server, *options)
        assert self.cluster.databases() == before
        self.lineup.until(lambda: not self.lineup.processes(), 60)
        return outcome

    def report(self, scenario, *options, status):
        outcome = self(scenario, "--json", *options)
        assert outcome.returncode == status, outcome.stdout + outcome.stderr
        return outcome.json


@pytest.fixture
def replay(private, cluster, tmp_path):
    folder = tmp_path / "the app's folder"
    folder.mkdir()
    return Replay(private, cluster, folder)
