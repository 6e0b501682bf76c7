"""The rules of docs/languages/ for jq, Miller, Nushell and Prolog, on real engines."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from .test_languages import AWKWARD, asker, table

pytestmark = pytest.mark.process


@pytest.fixture
def ask(private, connect, tmp_path):
    """Gives a function for each system. The tables are awkward, and their load checksums must hold."""
    connect(workspace="w")
    tables = {
        "pets": pa.table({"name": ["cat", None], "legs": [4, 2]}),
        "odd_table": pa.table(AWKWARD),
        "empty": pa.table({"x": pa.array([], pa.int32())}),
        "length": pa.table({"flag": [True, False], "ratio": [-0.0, 1e21]}),
    }
    for name, contents in tables.items():
        pq.write_table(contents, tmp_path / f"{name}.parquet")
    private.ok("dataset", "add", "awkward", *(tmp_path / f"{name}.parquet" for name in tables))
    return lambda system: asker(private, system, "awkward")


@pytest.mark.about("jq")
def test_jq(ask):
    query = ask("jq")
    assert table(query("[{a: 9007199254740993}, {b: 0.12345678901234567890}], {a: (9007199254740993 + 0)}")) == (
        ["a:int", "b:decimal"],
        [["9007199254740993", None], [None, "0.12345678901234567890"], ["9007199254740992", None]],
    )
    assert table(query("#< odd_table\n[inputs] | length"))[1] == [["3"]]
    assert table(query("$empty")) == ([], [])
    assert query("[], [], [], range(9)", "--max-rows", "2")["truncated"]
    assert "no table dogs" in query("#< dogs\ninputs")["error"]["message"]
    assert "halfway" in query('$pets[0], error("halfway")\n#> pets')["error"]["message"]
    assert query("$pets\n#> copy\n$copy | nothing")["error"]["line"] == 3
    assert table(query("$pets + $copy | length"))[1] == [["4"]]


@pytest.mark.about("miller")
def test_miller(ask):
    query = ask("miller")
    text = 'mlr head -n 1 then put \'$* = {"a": 0xff, "b": .5, "c": 1 / 0, "d": true + 1}\' pets.jsonl # why'
    assert table(query(text)) == (["a:int", "b:float", "c:float", "d:text"], [["255", "0.5", "Infinity", "(error)"]])
    assert table(query("mlr --json cut -f name pets.jsonl"))[1] == [["cat"], [None]]
    assert table(query("mlr --opprint cat pets.jsonl")) == ([], [])
    assert "starts with mlr" in query("ls")["error"]["message"]
    assert "not closed" in query("mlr put '$a = 1")["error"]["message"]


@pytest.mark.about("nushell")
def test_nushell(ask):
    query = ask("nushell")
    assert table(query("{a: 0x[ff], b: 1969-12-31T23:59:59.000000001, c: 90sec, d: null}")) == (
        ["a:bytes", "b:timestamptz", "c:interval", "d:untyped"],
        [["ff", "1969-12-31 23:59:59.000000001+00", "00:01:30", None]],
    )
    assert query("1..", "--max-rows", "2")["truncated"]
    assert table(query("print hello"))[1] == [["hello\n"]]
    assert table(query("open empty.msgpacks")) == ([], [])
    assert "exited" in query("exit")["error"]["message"]
    assert query("1\n2 +")["error"]["line"] == 2


@pytest.mark.about("prolog")
def test_prolog(ask):
    query = ask("prolog")
    assert table(query("A = 1r8, B is inf, C = f(x, 'Y'), _D = 1, E = _{k: [null]}, findall(F, fail, [])."))[0] == [
        *("A:decimal", "B:float", "C:text", "E:struct")
    ]
    assert table(query("row(pets, Row)")) == (["name:text", "legs:int"], [["cat", "4"], [None, "2"]])
    assert table(query("pets{legs: 3}."))[1] == [["false"]]
    assert table(query("length_(Flag, _)."))[1] == [["true"], ["false"]]
    assert query("between(1, inf, N).", "--max-rows", "2")["truncated"]
    assert table(query("likes(a). likes(b).\n?- likes(X)."))[1] == [["a"], ["b"]]
    assert "Unknown procedure" in query("likes(X).")["error"]["message"]
    assert "No permission" in query("pets(a, 1) :- true.\ntrue.")["error"]["message"]
    assert "failed" in query("fail. true.")["error"]["message"]
    assert query("true.\nfoo(.")["error"]["line"] == 2


# None gives a result, so only the table that is read back can tell them from DuckDB's write.
WRITES = {
    "jq": ("jq", "$pets | map(.legs = 5)\n#> pets"),
    "miller": ("mlr", "mlr -I put '$legs = 5' pets.jsonl"),
    "nushell": ("nu", "open pets.msgpacks | update legs 5 | collect | save -f pets.msgpacks"),
    "prolog": ("pl", "forall(retract(pets(_Name, _)), assertz(pets(_Name, 5)))."),
}


@pytest.mark.parametrize("system", WRITES)
@pytest.mark.usefixtures("ask")
@pytest.mark.about
def test_a_write_is_read_back(private, tmp_path, system):
    extension, text = WRITES[system]
    for legs, status in ((5, 0), (6, 1)):
        suite = tmp_path / f"suite-{legs}"
        suite.mkdir()
        (suite / "write.sql").write_text(f"UPDATE pets SET legs = {legs}")
        (suite / f"write.{extension}").write_text(text)
        outcome = private("compare", "--systems", f"duckdb,{system}", "--dataset", "awkward", "--suite", suite)
        assert outcome.returncode == status, outcome.stdout + outcome.stderr
