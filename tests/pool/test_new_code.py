"""What becomes of a snapshot when the agent's code or an adapter changes."""

import os
import re
import shutil

import pytest
from run_alike import decisive

MODULE = '''
"""About it."""
LIMIT = 1

def used():
    def inner():
        return "inner"
    return "used"

def unused(a=1):
    return "unused"

class Family:
    if True:
        def load(self):
            return "loads"  # at once

    def query(self):
        return "asks"
'''
RAN = {"family.py": ["<module>", "used", "Family", "Family.load"]}


@pytest.mark.parametrize(
    ("file", "old", "new", "alike"),
    [
        ("lineup_agent/family.py", '"asks"', '"asks better"', True),
        ("lineup_agent/family.py", 'return "unused"', "import math", True),
        ("lineup_agent/family.py", "# at once", "# soon", True),
        ("lineup_agent/family.py", "About it.", "More about it.", True),
        ("lineup_agent/other.py", "LIMIT = 1", "LIMIT = 2", True),
        ("lineup_agent/family.py", '"loads"', '"loads less"', False),
        ("lineup_agent/family.py", '"inner"', '"other"', False),
        ("lineup_agent/family.py", "LIMIT = 1", "LIMIT = 2", False),
        ("lineup_agent/family.py", "a=1", "a=used()", False),
        ("lineup_agent/family.py", "def query", "def create", False),  # which may override what ran
        ("lineup_agent/frames.R", '"asks"', '"asks better"', False),
        ("system/family.py", '"asks"', '"asks better"', False),
    ],
)
def test_only_code_that_did_not_run_may_differ(tmp_path, file, old, new, alike):
    for name in (file, "lineup_agent/family.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(MODULE)
    before = decisive(tmp_path, RAN)
    assert old in MODULE
    (tmp_path / file).write_text(MODULE.replace(old, new))
    assert (decisive(tmp_path, RAN) == before) == alike


class Copy:
    """A Lineup whose agent and SQLite adapter can be changed, with the snapshot of the unchanged one."""

    def __init__(self, private, lineup, folder):
        lineup.ok("prepare", "sqlite", "--dataset", "hits:10k")
        self.private, self.shipped = private, folder / "share/lineup"
        build = lineup.program.parents[1]
        (folder / "bin").mkdir()
        private.program = shutil.copy(lineup.program, folder / "bin")
        (folder / "libexec").symlink_to(build / "libexec")
        for name in ("vm-images", "sandbox", "resources", "systems/sqlite"):
            shutil.copytree(build / "share/lineup" / name, self.shipped / name)
        (private.home / "cache/snapshots").unlink()
        for snapshot in lineup.home.glob("cache/snapshots/sqlite@hits%3A10k@*/"):
            shutil.copytree(snapshot, private.home / "cache/snapshots" / snapshot.name, copy_function=os.link)

    def change(self, name, old, new):
        file = self.shipped / name if "/" in name else self.shipped / "vm-images/agent/lineup_agent" / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))

    def prepare(self):
        """The steps that it took."""
        outcome = self.private("prepare", "sqlite", "--dataset", "hits:10k")
        assert outcome.returncode == 0, outcome.stderr
        return {step for step in ("boot", "keeping", "load") if re.search(rf"\b{step}\b", outcome.stderr)}

    def ask(self, text):
        return self.private.ok("query", "sqlite", text, "--dataset", "hits:10k")["rows"]


@pytest.fixture
def copy(private, lineup, tmp_path):
    return Copy(private, lineup, tmp_path)


@pytest.mark.parametrize(
    "backend", [pytest.param(each, marks=getattr(pytest.mark, each)) for each in ("process", "vm")]
)
def test_new_code_serves_the_data_that_it_would_have_loaded(copy, backend):
    before = copy.private.ok("prepare", "sqlite", "--dataset", "hits:10k")
    copy.change("sqlite.py", "self.connection.interrupt()", "self.connection.interrupt() or None")
    assert copy.prepare() == {"boot", "keeping"}
    assert copy.private.ok("prepare", "sqlite", "--dataset", "hits:10k") == before
    assert copy.ask("SELECT count(*) FROM hits") == [["10000"]]
    assert copy.ask("PRAGMA integrity_check") == [["ok"]]


@pytest.mark.process
def test_data_is_kept_through_several_changes_until_the_loading_changes(copy):
    copy.change("mongo.py", "import ", "import  ")
    assert copy.prepare() == set()

    start = "    def query(self, stream: Stream) -> Message:\n"
    failing = start + '        raise ValueError("the new code")\n'
    copy.change("operations.py", start, failing)
    assert copy.prepare() == {"boot", "keeping"}
    assert "the new code" in copy.private("query", "sqlite", "SELECT 1").stderr
    copy.change("operations.py", failing, start)
    assert copy.prepare() == {"boot", "keeping"}

    start = "    def load(self, table: Table) -> None:\n"
    copy.change("sqlite.py", start, start + '        self.run("CREATE TABLE IF NOT EXISTS new AS SELECT 7")\n')
    assert copy.prepare() == {"boot", "load"}
    assert copy.ask("SELECT * FROM new") == [["7"]]

    copy.change("systems/sqlite/adapter.py", "import ", "import  ")
    assert copy.prepare() == {"boot", "load"}


@pytest.mark.process
def test_data_is_loaded_anew_if_the_old_snapshot_does_not_start(copy):
    [snapshot] = copy.private.home.glob("cache/snapshots/*@process-*/")
    archive = snapshot / "state.tar"
    status = archive.stat()
    archive.unlink()
    archive.write_bytes(b"x" * status.st_size)
    os.utime(archive, ns=(status.st_atime_ns, status.st_mtime_ns))
    copy.change("sqlite.py", "import ", "import  ")
    assert copy.prepare() == {"boot", "keeping", "load"}
    assert copy.ask("SELECT count(*) FROM hits") == [["10000"]]
