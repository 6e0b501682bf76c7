import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest
from datasets.importer import import_files
from datasets.options import parse_options
from lineup_agent.checksum import table_checksums

ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "\\": "\\"}


@dataclass
class Table:
    types: dict
    rows: list
    parquet: Path
    notes: list

    def column(self, name):
        return [row[list(self.types).index(name)] for row in self.rows]


def cell(text):
    return None if text == "\\N" else re.sub(r"\\(.)", lambda escape: ESCAPES[escape[1]], text)


@pytest.fixture(autouse=True)
def private_tools(monkeypatch):
    """The tests' Python is the toolchain's, whose squashfs tools are beside it."""
    monkeypatch.setenv("PATH", f"{Path(sys.prefix).parent / 'bin'}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def open_disk():
    """Unpacks a disk into tables by name, and checks its rows against the checksums as a guest would."""

    def unpack(out):
        assert sorted(path.name for path in out.iterdir()) == ["dataset.json", "dataset.sqfs"]
        files = out / "files"
        subprocess.run(["unsquashfs", "-q", "-n", "-d", files, out / "dataset.sqfs"], check=True)
        description = json.loads((files / "dataset.json").read_text())
        assert description == json.loads((out / "dataset.json").read_text())
        tables = {}
        for index, table in enumerate(description["tables"]):
            lines = (files / f"{index}.tsv").read_bytes().decode().split("\n")[:-1]
            rows = [[cell(text) for text in line.split("\t")] for line in lines]
            types = {column["name"]: column["type"] for column in table["columns"]}
            assert len(rows) == table["rows"]
            assert table_checksums(list(types.values()), rows) == [column["checksum"] for column in table["columns"]]
            tables[table["name"]] = Table(types, rows, files / f"{index}.parquet", description["notes"])
        return tables

    return unpack


@pytest.fixture
def imported(tmp_path, open_disk):
    """Imports paths, with options such as date_format="%d", and gives the tables."""
    numbers = count()

    def run(*paths, **options):
        out = tmp_path / f"out [{next(numbers)}], it's"
        out.mkdir()
        try:
            import_files(out, parse_options({k.replace("_", "-"): v for k, v in options.items()}), list(paths))
        except Exception:
            assert not list(out.iterdir())
            raise
        return open_disk(out)

    return run
