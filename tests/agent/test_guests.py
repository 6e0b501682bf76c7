"""What every SQL system's adapter promises, beyond `lineup check`, in real guests."""

import time

import pytest

# Random numbers, and the Unix time.
FRESH = {
    "clickhouse": "SELECT rand64(), generateUUIDv4(), toUnixTimestamp(now())",
    "datafusion": "SELECT random(), uuid(), to_unixtime(now())",
    "duckdb": "SELECT random(), uuid(), epoch(now())",
    "mariadb": "SELECT RAND(), UUID(), UNIX_TIMESTAMP()",
    "postgresql": "SELECT random(), gen_random_uuid(), extract(epoch FROM now())",
    "sqlite": "SELECT random(), randomblob(16), unixepoch()",
}


def pytest_generate_tests(metafunc):
    if "system" in metafunc.fixturenames:
        every = metafunc.config.getoption("--all")
        metafunc.parametrize("system", sorted(FRESH) if every else ["duckdb", "postgresql", "sqlite"], scope="module")


@pytest.fixture
def ask(private, system):
    def run(text, *options):
        return private("query", system, text, "--dataset", "hits:10k", "--json", *options).json

    return run


@pytest.mark.vm
def test_clones_of_a_checkpoint_have_their_own_random_numbers_and_the_right_time(private, system, ask):
    """The generators are used before the checkpoint, so that none of them is still waiting for its seed."""
    workspace = ("--workspace", "clones")
    ask(FRESH[system], *workspace)
    private.ok("checkpoint", "save", system, "used", "--dataset", "hits:10k", *workspace)
    rows = []
    for _ in range(2):
        private.ok("checkpoint", "restore", system, "used", "--dataset", "hits:10k", *workspace)
        before = time.time()
        (row,) = ask(FRESH[system], *workspace)["rows"]
        assert before - 60 < float(row.pop()) < time.time() + 60
        rows.append(row)
    assert set(rows[0]) & set(rows[1]) == set()


@pytest.mark.process
def test_a_session(ask):
    def run(text):
        return ask(text, "--workspace", "session")

    script = """
        CREATE TABLE notes (NoteID INTEGER, Words VARCHAR(9));
        INSERT INTO notes VALUES (1, 'b;'), (2, 'a'), (3, 'c; '); -- three; no more
        SELECT NoteID FROM notes ORDER BY Words DESC;
    """
    assert run(script)["rows"] == [["3"], ["1"], ["2"]]
    assert "nope" in run("SELECT nope FROM notes")["error"]["message"].lower()
    assert "error" in run("BEGIN; SELECT CAST(URL AS nope(), 1) FROM hits")
    assert run("DROP TABLE notes")["columns"] == []
    assert run("SELECT count(UserID) FROM hits")["rows"] == [["10000"]]
