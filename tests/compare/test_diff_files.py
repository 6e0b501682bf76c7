"""`lineup diff` on data files."""

import json
import re
import shlex

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from compare.test_diff import save

PARTS = "part,bin,cost\nnut,C3,0.75\nwasher,D4,2.5\n"
OBJECTS = [{"part": "nut", "bin": "C3", "cost": 0.75}, {"part": "washer", "bin": "D4", "cost": 2.5}]


@pytest.fixture
def put(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


def test_data_files(lineup, tmp_path):
    (tmp_path / "a.csv").write_bytes("\ufeffid,zip,price\r\n1,01234,2.50\r\n2,99999,\r\n".encode())
    (tmp_path / "b.jsonl").write_text(
        '{"id": 2, "zip": "99999", "price": null}\n{"id": 1, "zip": "01234", "price": 2.5}\n'
    )
    result = save(tmp_path / "c.json", ["int", "text", "decimal"], [["1", "1234", "2.5"], ["2", "99999", None]])
    assert lineup("diff", tmp_path / "a.csv", tmp_path / "b.jsonl").returncode == 0
    assert lineup("diff", tmp_path / "a.csv", result, "--json").json["differences"][0]["columns"] == [2]


def test_an_ambiguous_data_file_takes_an_option(lineup, tmp_path):
    (tmp_path / "a.csv").write_text("day\n01/02/2024\n")
    result = save(tmp_path / "b.json", ["date"], [["2024-02-01"]])
    refused = lineup("diff", tmp_path / "a.csv", result)
    assert refused.returncode == 2 and "date-format" in refused.stderr
    assert lineup.ok("diff", tmp_path / "a.csv", result, "--date-format", "%d/%m/%Y")["verdict"] == "identical"


@pytest.mark.parametrize(
    ("name", "content", "verdict"),
    [
        ("tabs.txt", PARTS.replace(",", "\t"), "identical"),
        ("array.json", json.dumps(OBJECTS, indent=1).encode("utf-16"), "identical"),
        ("lines.json", "\n".join(map(json.dumps, OBJECTS)), "identical"),
        ("order.csv", "cost,part,bin\n0.75,nut,C3\n2.5,washer,D4\n", "equivalent"),
        ("names.csv", PARTS.replace("part,bin", "bin,part"), "different"),
        ("none.csv", "part,bin,cost\n", "different"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_kinds_of_file(lineup, put, name, content, verdict):
    assert lineup("diff", put("a.csv", PARTS), put(name, content), "--json").json["verdict"] == verdict


def test_a_result_may_end_in_txt(lineup, put, tmp_path):
    assert (
        lineup.ok("diff", put("a.csv", "n\n1\n"), save(tmp_path / "b.txt", ["int"], [["1"]]))["verdict"] == "identical"
    )


def test_empty_text_is_not_null(lineup, put):
    assert lineup("diff", put("a.csv", 'id,note\n1,""\n'), put("b.csv", "id,note\n1,\n")).returncode == 1


def test_the_note_on_amounts_gives_an_option_that_works(lineup, put):
    files = put("a.csv", PARTS), put("b.csv", "part,bin,cost\nnut,C3,£0.75\nwasher,D4,£2.50\n")
    [note] = lineup("diff", *files, "--json").json["notes"]
    assert lineup.ok("diff", *files, *shlex.split(re.search("--type '.*'", note)[0]))["verdict"] == "identical"


def test_each_side_has_its_own_options(lineup, put):
    files = put("a.csv", "day;n\n01/02/2024;1,5\n"), put("b.csv", "02/01/2024,1.5\n")
    assert "--left-" in lineup("diff", *files).stderr
    options = ("--date-format", "%m/%d/%Y", "--left-date-format", "%d/%m/%Y", "--right-no-header")
    assert lineup.ok("diff", *files, *options)["verdict"] == "identical"


def test_times_keep_their_nanoseconds(lineup, put, tmp_path):
    def parquet(nanoseconds):
        path = tmp_path / f"{nanoseconds}.parquet"
        column = pa.array([nanoseconds], pa.timestamp("ns"))
        pq.write_table(pa.table({"at": column}), path, use_deprecated_int96_timestamps=True)
        return path

    assert lineup("diff", parquet(1001), parquet(1999)).returncode == 1
    assert (
        lineup.ok("diff", parquet(1010), put("a.csv", "at\n1970-01-01T00:00:00.000001010\n"))["verdict"] == "identical"
    )


LONG_ROW = "{},1.25,0.30000000000000004,2024-01-31,2024-01-31 10:00:00,2024-01-31T10:00:00Z,true,north,"
# What stands in one row in the middle of a long file, by the number of its column.
LATE = {
    "plain": {1: "3", 2: "1e-7", 7: '"a ""b"",\r\nc"'},
    "empty text": {7: '""'},
    "a code": {0: "007"},
    "more places": {1: "1.125"},
    "more than a double holds": {2: "0.30000000000000001"},
    "no such day": {3: "2024-02-30"},
    "a zone": {4: "2024-01-31 10:00:00+02"},
    "a missing value": {6: "NA"},
    "a first value": {8: "5"},
    "an empty row": dict.fromkeys(range(9), ""),
    "a cell too many": {8: ",x"},
    "a stray quote": {7: '"a"b'},
}


@pytest.mark.parametrize("changes", LATE.values(), ids=LATE)
def test_every_value_of_a_long_file_is_checked(lineup, put, changes):
    """A folder is always read by the importer itself, so it shows what is right."""
    rows = [LONG_ROW.format(number).split(",") for number in range(4000)]
    for column, cell in changes.items():
        rows[2000][column] = cell
    text = "\ufeffReport\r\n\r\na,b,c,d,e,f,g,h,i\r\n" + "".join(",".join(row) + "\r\n" for row in rows)
    file = put("long.csv", text)
    (file.parent / "parts").mkdir()
    folder = put("parts/long.csv", text).parent
    outcome = lineup("diff", file, folder, "--strict", "--json")
    if changes in (LATE["a cell too many"], LATE["a stray quote"]):
        assert outcome.returncode == 2 and f"{file}. Row 2004" in outcome.json["error"]["message"]
    else:
        assert outcome.json["verdict"] == "identical"


def test_the_rules_for_cells_apply_within_parquets_nested_values(lineup, tmp_path):
    def write(name, value, span):
        row = f"SELECT [{{'f': {value}::DOUBLE, 'd': DATE '2024-01-31'}}] AS items, INTERVAL '{span}' AS span"
        duckdb.sql(f"COPY ({row}) TO '{tmp_path / name}'")
        return tmp_path / name

    left = write("left.parquet", "0.3", "1 day")
    assert lineup.ok("diff", left, write("near.parquet", "0.30000000000000004", "24 hours"))["rules"] == ["float"]
    assert lineup("diff", left, write("far.parquet", "0.31", "1 day")).returncode == 1
    (tmp_path / "rows.jsonl").write_text('{"items": [{"d": "2024-01-31", "f": 0.3}], "span": "1 day"}')
    assert lineup.ok("diff", left, tmp_path / "rows.jsonl")["verdict"] == "equivalent"
