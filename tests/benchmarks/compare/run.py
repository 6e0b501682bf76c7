"""Times verdicts beside DuckDB's EXCEPT ALL and beside `sort | diff`, and the diff panel's scrolling."""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import duckdb

BIN = Path(__file__).parents[3] / "build/release/bin"
CHANGED = 100
COLUMNS = {
    "id": ("int", "(hash(i) >> 1)::BIGINT"),
    "region": ("int", "(hash(i, 1) % 5000)::INTEGER"),
    "price": ("decimal", "(hash(i, 2) % 10000000 / 100)::DECIMAL(12, 2)"),
    "score": ("float", "(1 + hash(i, 3) % 1000000007) / 997"),
    "url": ("text", "'https://example.org/' || md5(i::VARCHAR)[:4 + (hash(i, 4) % 24)::INTEGER]"),
    "phrase": ("text", "[NULL, '', 'погода', 'cheap flights', 'news 😀'][1 + (hash(i, 5) % 5)::INTEGER]"),
    "seen": ("timestamp", "TIMESTAMP '2013-07-01' + to_seconds((hash(i, 6) % 2678400)::BIGINT)"),
    "fresh": ("bool", "hash(i, 7) % 2 = 0"),
}
EXCEPT_ALL = "SELECT count(*) FROM ((FROM l EXCEPT ALL FROM r) UNION ALL (FROM r EXCEPT ALL FROM l))"


class Inputs:
    """Two tables with the same rows in another order, in DuckDB and as result files."""

    def __init__(self, folder, rows, right="*", both="*", names=tuple(COLUMNS)):
        self.db = duckdb.connect()
        self.files = [folder / "l.json", folder / "r.json"]
        cells = ", ".join(f"{expression} AS {name}" for name, (_, expression) in COLUMNS.items())
        self.db.execute(f"CREATE VIEW numbered AS SELECT {both} FROM (SELECT i, {cells} FROM range({rows}) t(i))")
        self.db.execute(f"CREATE TABLE l AS SELECT {', '.join(names)} FROM numbered")
        self.db.execute(
            f"CREATE TABLE r AS SELECT {', '.join(names)} FROM (SELECT {right} FROM numbered) ORDER BY hash(i, 9)"
        )
        columns = json.dumps([{"name": name, "type": COLUMNS[name][0]} for name in names])
        row = f"to_json([{', '.join(f'{name}::VARCHAR' for name in names)}])"
        for path in self.files:
            lines = folder / "lines"
            self.db.execute(
                f"COPY (SELECT if(rowid = 0, '', ',') || {row} FROM {path.stem}) TO $1"
                " (FORMAT csv, HEADER false, QUOTE '', ESCAPE '', DELIMITER '\t')",
                [str(lines)],
            )
            with path.open("wb") as out, lines.open("rb") as source:
                out.write(f'{{"columns": {columns}, "rows": [\n'.encode())
                shutil.copyfileobj(source, out)
                out.write(b"]}\n")
            lines.unlink()

    @contextmanager
    def lineup(self, mode="unordered"):
        command = [BIN / "compare_benchmark", mode, *self.files]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

            def measure():
                print(file=process.stdin, flush=True)
                return json.loads(process.stdout.readline())

            yield measure


def timed(work, expected):
    started = time.perf_counter()
    outcome = work()
    assert outcome == expected, outcome
    return time.perf_counter() - started


def race(inputs, runs, verdict, unpaired, mode="unordered", differing=None):
    """Lineup's median run, and DuckDB's median time if it is told how many rows must differ. They take turns."""
    ours, theirs = [], []
    with inputs.lineup(mode) as measure:
        for _ in range(runs):
            ours.append(measure())
            assert (ours[-1]["verdict"], ours[-1]["unpaired"]) == (verdict, unpaired), ours[-1]
            if differing is not None:
                theirs.append(timed(lambda: inputs.db.execute(EXCEPT_ALL).fetchone()[0], differing))
    median = sorted(ours, key=lambda run: run["seconds"])[runs // 2] | {"peak_bytes": ours[0]["peak_bytes"]}
    return median, statistics.median(theirs) if theirs else None


def report(name, figure, target="", met=True):
    print(f"{name:<42}{figure:<58}{target}{'' if met else '  MISSED'}", flush=True)


def report_ratio(name, run, base, limit):
    ratio = run["seconds"] / base["seconds"]
    figure = f"{run['seconds']:.3f} s ({run['cpu_seconds']:.2f} s CPU), {ratio:.1f}x the first"
    report(name, figure, f"at most {limit}x", ratio <= limit)


def report_memory(run):
    ratio = run["peak_bytes"] / run["table_bytes"]
    report("  peak memory", f"{run['peak_bytes'] >> 20} MiB, {ratio:.2f}x the two tables", "at most 2x", ratio <= 2)


def status(*command):
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL).returncode


def race_command(name, files, runs, peer, work, expected, lead):
    """The whole of `lineup diff` on files that differ, in turns with a peer."""
    pairs = [(timed(status(BIN / "lineup", "diff", *files), 1), timed(work, expected)) for _ in range(runs)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    figure = f"lineup diff {ours:.2f} s, {peer} {theirs:.2f} s, {theirs / ours:.1f}x"
    report(name, figure, f"at least {lead}x", theirs / ours >= lead)


def report_files(name, inputs, runs):
    sort_diff = status("bash", "-c", 'export LC_ALL=C; diff <(sort "$0") <(sort "$1")', *inputs.files)
    size = sum(path.stat().st_size for path in inputs.files)
    race_command(f"{name} ({size >> 20} MiB)", inputs.files, runs, "sort | diff", sort_diff, 1, 1.5)


def report_data_files(folder, inputs, runs):
    for kind in ("csv", "parquet"):
        files = [folder / f"{table}.{kind}" for table in "lr"]
        for path in files:
            inputs.db.execute(f"COPY {path.stem} TO $1 (FORMAT {kind})", [str(path)])

        def read_and_compare(files=files):
            with duckdb.connect() as db:
                for path in files:
                    db.execute(f"CREATE TABLE {path.stem} AS FROM '{path}'")
                return db.execute(EXCEPT_ALL).fetchone()[0]

        race_command(f"5 columns as {kind}", files, runs, "DuckDB", read_and_compare, 2 * CHANGED, 1)


def report_wide_files(folder, runs):
    kinds = [expression for name, (_, expression) in COLUMNS.items() if name != "phrase"]
    for columns, rows in ((300, 1000), (1000, 100), (1000, 1000)):
        path = folder / "wide.csv"
        cells = ", ".join(f"{kinds[column % len(kinds)]} AS c{column}" for column in range(columns))
        duckdb.execute(f"COPY (SELECT {cells} FROM range({rows}) t(i)) TO $1 (FORMAT csv)", [str(path)])
        seconds = statistics.median(timed(status(BIN / "lineup", "diff", path, path), 0) for _ in range(runs))
        report(f"{columns:,} columns by {rows:,} rows as csv", f"lineup diff {seconds:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--quick", action="store_true", help="leave out the case with ten times the rows")
    arguments = parser.parse_args()
    rows, runs = arguments.rows, arguments.runs
    # Half change in a text and half in a float, which needs the tolerant matching.
    few = f"* REPLACE (if(i < {CHANGED // 2}, url || '!', url) AS url,"
    few += f" if(i >= {CHANGED // 2} AND i < {CHANGED}, score + 1, score) AS score)"

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = Inputs(folder, rows, few)
        base, peer = race(inputs, runs, "different", CHANGED, differing=2 * CHANGED)
        report(
            f"{rows:,} shuffled rows, {CHANGED} changed", f"{base['seconds']:.3f} s ({base['cpu_seconds']:.2f} s CPU)"
        )
        lead = peer / base["seconds"]
        report(
            f"  DuckDB {duckdb.__version__}, EXCEPT ALL both ways",
            f"{peer:.3f} s, {lead:.1f}x",
            "at least 3x",
            lead >= 3,
        )
        report_memory(base)
        report_files("  as files", inputs, runs)
        with inputs.lineup("scroll") as measure:
            for step, (seconds, cpu) in measure().items():
                figure = f"{seconds * 1000:.1f} ms at worst ({cpu * 1000:.1f} ms CPU)"
                report(f"  diff panel: {step}", figure, "at most 50 ms", seconds <= 0.05)

        for title, changes, verdict, unpaired, mode in [
            (
                "every float off in its last bit",
                {"right": "* REPLACE (nextafter(score, 1e99) AS score)"},
                "equivalent",
                0,
                "unordered",
            ),
            ("every row differs in a text", {"right": "* REPLACE (url || '!' AS url)"}, "different", rows, "unordered"),
            (
                "every row differs in a float",
                {"right": "* REPLACE (score + 1 AS score)"},
                "different",
                rows,
                "unordered",
            ),
            ("all rows tie", {"both": "* REPLACE (true AS fresh)"}, "equivalent", 0, "ordered"),
        ]:
            run, _ = race(Inputs(folder, rows, **changes), runs, verdict, unpaired, mode)
            report_ratio(title, run, base, 5)
            report_memory(run)

        narrow = ("id", "score", "url", "seen")
        report_files("4 columns as result files", Inputs(folder, rows, few, names=narrow), runs)
        report_data_files(folder, Inputs(folder, rows, few, names=(*narrow, "price")), runs)
        report_wide_files(folder, runs)

        if not arguments.quick:
            run, _ = race(Inputs(folder, 10 * rows, few), runs, "different", CHANGED)
            report_ratio(f"{10 * rows:,} rows", run, base, 13)
            report_memory(run)


if __name__ == "__main__":
    main()
