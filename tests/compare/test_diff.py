"""`lineup diff`, as a user runs it."""

import csv
import json
from pathlib import Path

import pytest

CASES = sorted(path.parent for path in (Path(__file__).parent / "cases").glob("*/case.json"))
EXIT = {"identical": 0, "equivalent": 0, "different": 1, "inconclusive": 3}
HOSTILE = ["=1+1", "<script>x</script>", "a|b **c**", "\x1b[31m", ""]


def save(path, types, rows, **more):
    columns = [{"name": f"c{number}", "type": kind} for number, kind in enumerate(types, 1)]
    path.write_text(json.dumps({"columns": columns, "rows": rows} | more))
    return path


@pytest.fixture
def changed(tmp_path):
    left = save(tmp_path / "left.json", ["int", "int", "bool"], [["1", "3", "t"], ["2", "4", "f"], ["3", "0", None]])
    right = save(tmp_path / "right.json", ["int", "float", "int"], [["2", "4", "0"], ["1", "3.5", "1"]])
    return left, right


@pytest.fixture
def hostile(tmp_path):
    rows = [[text, "-5"] for text in [*HOSTILE, None]]
    return save(tmp_path / "left.json", ["text", "int"], rows), save(tmp_path / "right.json", ["text", "int"], [])


def test_the_cases_are_there():
    assert len(CASES) >= 49


@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.name)
def test_case(lineup, folder):
    case = json.loads((folder / "case.json").read_text())
    for first, second in (("left", "right"), ("right", "left")):
        outcome = lineup("diff", folder / f"{first}.json", folder / f"{second}.json", *case["args"], "--json")
        assert (outcome.json["verdict"], outcome.returncode) == (case["verdict"], EXIT[case["verdict"]]), case["why"]
        assert outcome.json["rules"] or case["verdict"] != "equivalent"


def test_report(lineup, changed):
    lines = [" ".join(line.split()) for line in lineup("diff", "--key", "1", *changed).stdout.splitlines()]
    assert lines[0] == "different: 1 row changed, 1 row only on the left."
    assert "- left.json 1 1 [3] t" in lines
    assert "+ right.json 2 1 [3.5] 1" in lines
    assert "- left.json 3 3 0 NULL" in lines
    assert lines[-1] == "Hint: In column 2 (c2), one side may divide integers without a remainder."


def test_document(lineup, changed):
    document = lineup("diff", *changed, "--json").json
    assert document["rules"] == ["float", "boolean"]
    assert [hint["cause"] for hint in document["hints"]] == ["integer division"]
    assert document["differences"][0] == {
        "left": {"row": 1, "cells": ["1", "3", "t"]},
        "right": {"row": 2, "cells": ["1", "3.5", "1"]},
        "columns": [2],
        "open": False,
    }


def test_options(lineup, tmp_path):
    left = save(tmp_path / "left.json", ["float"], [["100"]])
    right = save(tmp_path / "right.json", ["float"], [["100.5"]])
    assert lineup("diff", left, right).returncode == 1
    assert lineup("diff", left, right, "--rel-tolerance", "0.01").returncode == 0
    assert lineup("diff", left, right, "--abs-tolerance", "0.5").returncode == 0
    assert lineup("diff", left, right, "--abs-tolerance", "0.5", "--strict").returncode == 1
    assert lineup("diff", left, save(right, ["float"], [["100"]], truncated=True)).returncode == 3
    for wrong in (["--order-by", "2"], ["--key", "0"], ["--rel-tolerance", "nan"], ["--abs-tolerance", "-1"]):
        outcome = lineup("diff", left, right, *wrong, "--json")
        assert outcome.returncode == 2 and outcome.json["error"]["remedy"]


def test_a_cut_off_file_names_the_place(lineup, changed):
    left, right = changed
    right.write_text(right.read_text()[:-9])
    outcome = lineup("diff", left, right)
    assert outcome.returncode == 2
    assert f"{right}, line 1, byte {right.stat().st_size + 1}: the file is cut off" in outcome.stderr


def test_a_pipe_with_a_bom_and_crlf(lineup, changed):
    text = "\ufeff" + json.dumps(json.loads(changed[0].read_text()), indent=1).replace("\n", "\r\n")
    assert lineup.ok("diff", changed[0], "/dev/stdin", input=text)["verdict"] == "identical"


def test_text_cannot_drive_the_terminal(lineup, hostile):
    shown = lineup("diff", *hostile).stdout
    assert "\x1b" not in shown and "\\u{1b}[31m" in shown


def test_exports_keep_text_as_text(lineup, hostile, tmp_path):
    def exported(extension):
        path = tmp_path / f"out.{extension}"
        assert lineup("diff", *hostile, "--export", path).returncode == 1
        return path.read_text()

    rows = list(csv.reader(exported("csv").splitlines()))
    assert rows[:2] == [["Difference", "Side", "Row", "c1", "c2"], ["only here", "left.json", "1", "'=1+1", "-5"]]
    assert exported("csv").endswith('5,"",-5\nonly here,left.json,6,,-5\n')
    assert "<script>" not in exported("html") and "&lt;script&gt;" in exported("html")
    assert r"| a\|b \*\*c\*\* |" in exported("md")
    assert [line["left"]["cells"][0] for line in json.loads(exported("json"))["differences"]] == [*HOSTILE, None]
    for wrong in ("out.txt", "missing/out.csv"):
        assert lineup("diff", *hostile, "--export", tmp_path / wrong).returncode == 2


def test_columns_pair_by_name_in_every_view(lineup, tmp_path):
    left, right = tmp_path / "left.json", tmp_path / "right.json"
    for path, names, rows in (
        (left, "id at a b", [["1", "8", "10", "20"], ["2", "8", "30", "40"]]),
        (right, "B A id", [["20", "10", "1"], ["44", "30", "2"]]),
    ):
        path.write_text(json.dumps({"columns": [{"name": n, "type": "int"} for n in names.split()], "rows": rows}))
    assert lineup("diff", left, right, "--json").json["notes"] == ["Only the left has at."]
    command = ("diff", left, right, "--ignore-column", "at")
    lines = [" ".join(line.split()) for line in lineup(*command, "--export", tmp_path / "d.csv").stdout.splitlines()]
    assert {"Row id a b at", "- left.json 2 2 30 [40] 8", "+ right.json 2 2 30 [44]"} <= set(lines)
    assert lines[-2:] == ["Columns that differ: b in 1 row.", "The column at was ignored, as asked."]
    assert (tmp_path / "d.csv").read_text().splitlines()[-1] == "changed,right.json,2,2,30,44,"
    document = lineup(*command, "--json").json
    assert document["differences"][0]["columns"] == [4]
    assert document["columns"][2] == {"name": "b", "left": 4, "right": 1, "ignored": False, "changed": 1}
    assert lineup.ok(*command, "--ignore-column", "4")["rules"] == ["column order"]
    assert "Neither file has a column c" in lineup(*command, "--ignore-column", "c").stderr


def test_a_result_in_utf16(lineup, changed):
    left, right = changed
    right.write_text(left.read_text(), encoding="utf-16")
    assert lineup.ok("diff", left, right)["verdict"] == "identical"
