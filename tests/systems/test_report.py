"""The page of systems, from the parts of a run."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

REPORT = Path(__file__).parents[2] / "systems/report.py"


def part(name, version="1", passed=True, dataset="hits:10k"):
    system = dict.fromkeys(["id", "name", "homepage", "language_name", "licence"], name)
    system |= {"version": version, "passed": passed, "redistributable": True, "image_bytes": 0, "checks": []}
    return {"passed": passed, "dataset": dataset, "baseline": "duckdb", "systems": [system]}


def page(folder, *parts):
    files = [folder / f"{index}.json" for index in range(len(parts))]
    for file, content in zip(files, parts, strict=True):
        file.write_text(json.dumps(content))
    return subprocess.run([sys.executable, REPORT, *files], capture_output=True, text=True)


def test_a_later_part_replaces_a_system_of_an_earlier_one(tmp_path):
    lines = page(tmp_path, part("b", passed=False), part("a"), part("b", version="2")).stdout.splitlines()
    assert [line.split(" | ")[1:4] for line in lines if line.startswith("| [")] == [
        ["`a`", "a", "1"],
        ["`b`", "b", "2"],
    ]


@pytest.mark.parametrize(
    ("second", "words"),
    [(part("a", passed=False), "lineup check a`"), (part("b", dataset="hits:1m"), "same options"), ({}, "--json")],
)
def test_refusals(tmp_path, second, words):
    outcome = page(tmp_path, part("a"), second)
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert words in outcome.stderr


def test_a_check_on_other_data_is_refused(tmp_path):
    outcome = page(tmp_path, part("a", dataset="shop"))
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert "--dataset hits:10k" in outcome.stderr
