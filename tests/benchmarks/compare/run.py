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

    def __init__(self, folder, rows, right="*", both="*"):
        self.db = duckdb.connect()
        self.files = [folder / "l.json", folder / "r.json"]
        cells = ", ".join(f"{expression} AS {name}" for name, (_, expression) in COLUMNS.items())
        self.db.execute(f"CREATE VIEW numbered AS SELECT {both} FROM (SELECT i, {cells} FROM range({rows}) t(i))")
        self.db.execute("CREATE TABLE l AS SELECT * EXCLUDE (i) FROM numbered")
        self.db.execute(
            f"CREATE TABLE r AS SELECT * EXCLUDE (i) FROM (SELECT {right} FROM numbered) ORDER BY hash(i, 9)"
        )
        columns = json.dumps([{"name": name, "type": kind} for name, (kind, _) in COLUMNS.items()])
        row = f"to_json([{', '.join(f'{name}::VARCHAR' for name in COLUMNS)}])"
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


def report_files(inputs, runs):
    def status(*command):
        return lambda: subprocess.run(command, stdout=subprocess.DEVNULL).returncode

    sort_diff = 'export LC_ALL=C; diff <(sort "$0") <(sort "$1")'
    ours = statistics.median(timed(status(BIN / "lineup", "diff", *inputs.files), 1) for _ in range(runs))
    theirs = statistics.median(timed(status("bash", "-c", sort_diff, *inputs.files), 1) for _ in range(runs))
    size = sum(path.stat().st_size for path in inputs.files)
    report(f"  as files ({size >> 20} MiB)", f"lineup diff {ours:.2f} s, sort | diff {theirs:.2f} s")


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
        report_files(inputs, runs)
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

        if not arguments.quick:
            run, _ = race(Inputs(folder, 10 * rows, few), runs, "different", CHANGED)
            report_ratio(f"{10 * rows:,} rows", run, base, 13)
            report_memory(run)


if __name__ == "__main__":
    main()
