"""Measures both kinds of branch against plain PostgreSQL. It exits with 1 if `undo` misses a target."""

import argparse
import contextlib
import os
import random
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator

from replay.cluster import Cluster, Session

KINDS = ("plain", "undo", "views")
CHANGED = 100
SETUP = """
    CREATE TABLE accounts (id int, owner text, balance numeric(12, 2), opened_at timestamptz);
    INSERT INTO accounts
    SELECT n, 'Customer ' || md5(n::text), n % 1000, timestamptz '2020-01-01Z' + n * interval '1 min'
    FROM generate_series(1, {rows}) n;
    ALTER TABLE accounts ADD PRIMARY KEY (id)"""
PLAIN_DIFF = "(TABLE original EXCEPT ALL TABLE accounts) UNION ALL (TABLE accounts EXCEPT ALL TABLE original)"
# For pgbench, with the number of them in one round.
STATEMENTS = {
    "Read by key": ("SELECT * FROM accounts WHERE id = :id", 1000),
    "Read without a key": ("SELECT count(*) FROM accounts WHERE balance = :id % 1000", 2),
    "Update of one row": ("UPDATE accounts SET balance = balance + 1 WHERE id = :id", 300),
    "Insert of one row": ("INSERT INTO accounts VALUES (-:id, 'New', 0, now())", 300),
    "Delete of one row": ("DELETE FROM accounts WHERE id = :id", 300),
}


class Measurement:
    """Milliseconds at one size, by what was timed and by kind."""

    def __init__(self, cluster: Cluster, rows: int, rounds: int) -> None:
        self.cluster, self.rows, self.rounds = cluster, rows, rounds
        self.times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self.rng = random.Random(1)
        with contextlib.ExitStack() as stack:
            base = stack.enter_context(cluster.database(SETUP.format(rows=rows)))
            with contextlib.closing(cluster.connect(base)) as session:
                session("VACUUM (FREEZE, ANALYZE)")
            self.names = {kind: stack.enter_context(cluster.database(template=base)) for kind in KINDS}
            self.sessions = {kind: cluster.connect(name) for kind, name in self.names.items()}
            for kind in KINDS[1:]:
                with self.timing("Installing the triggers", kind):
                    self.sessions[kind].branch(kind)
            self.copies(base)
            self.plain_diffs()
            for kind in KINDS[1:]:
                self.diffs_and_resets(kind, self.sessions[kind])
            self.statements()

    @contextlib.contextmanager
    def timing(self, what: str, kind: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.times[what][kind].append(1000 * (time.perf_counter() - start))

    def median(self, what: str, kind: str) -> float:
        return statistics.median(self.times[what][kind])

    def change(self, session: Session) -> None:
        ids = self.rng.sample(range(1, self.rows + 1), CHANGED)
        session(f"UPDATE accounts SET balance = balance + 1 WHERE id = ANY (ARRAY{ids})")

    def copies(self, base: str) -> None:
        """Without a branch, a new one and a reset are both a copy. It is made as Lineup makes it."""
        for _ in range(self.rounds):
            with self.timing("Branch", "plain"):
                self.cluster.admin(f"CREATE DATABASE copy TEMPLATE {base}")
            self.cluster.admin("DROP DATABASE copy")
        self.times["Reset"]["plain"] = self.times["Branch"]["plain"]

    def plain_diffs(self) -> None:
        session = self.sessions["plain"]
        session("CREATE TABLE original AS TABLE accounts; ANALYZE original")
        self.change(session)
        for _ in range(3):
            with self.timing("Diff", "plain"):
                found = session(PLAIN_DIFF)
            assert len(found) == 2 * CHANGED
        session("DROP TABLE original")
        session("CHECKPOINT")

    def diffs_and_resets(self, kind: str, session: Session) -> None:
        total = session("SELECT sum(balance) FROM accounts")
        for _ in range(5 * self.rounds):
            self.change(session)
            with self.timing("Diff", kind):
                found = session("SELECT * FROM _lineup.take(1)")
            with self.timing("Reset", kind):
                escape = session.reset()
            assert (len(found), escape) == (2 * CHANGED, None)
            with self.timing("Branch", kind):
                session.reset()
        assert session("SELECT sum(balance) FROM accounts") == total

    def statements(self) -> None:
        """Each kind gets the same statements, in interleaved rounds."""
        script = self.cluster.folder / "script"
        for what, (statement, count) in STATEMENTS.items():
            ids = self.rng.sample(range(1, self.rows + 1), count * self.rounds)
            for number in range(self.rounds):
                script.write_text("".join(statement.replace(":id", str(n)) + ";\n" for n in ids[number :: self.rounds]))
                for kind in self.rng.sample(KINDS, len(KINDS)):
                    told = self.cluster.run("pgbench", "-n", "-t1", "-f", script, self.cluster.url(self.names[kind]))
                    self.times[what][kind].append(float(re.findall(r"latency average = ([\d.]+)", told)[0]) / count)

    def report(self) -> dict[str, float]:
        """Prints the medians, and gives the time of `undo` as a multiple of the plain one."""
        print(f"\n{self.rows:,} rows, at a load of {os.getloadavg()[0]:.1f}; medians in ms")
        print(f"{'':26}{'plain':>10}{'undo':>26}{'views':>26}")
        ratios = {}
        for what in ("Installing the triggers", "Branch", "Reset", "Diff", *STATEMENTS):
            plain = self.median(what, "plain") if self.times[what]["plain"] else None
            line = f"{what:26}" + (f"{plain:10.3f}" if plain else " " * 10)
            for kind in KINDS[1:]:
                own = self.median(what, kind)
                versus = ""
                if plain:
                    ratios[what, kind] = own / plain
                    versus = f"{own / plain:.2f}x plain" if what in STATEMENTS else f"{plain / own:,.0f}x as fast"
                line += f"{own:10.3f}{versus:>16}"
            print(line, flush=True)
        return {what: ratio for (what, kind), ratio in ratios.items() if kind == "undo"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--setting", action="append", default=[], help="of the server, such as fsync=off")
    options = parser.parse_args()
    missed, resets = [], []
    with contextlib.closing(Cluster(*options.setting)) as cluster:
        print(f"PostgreSQL {cluster.admin('SHOW server_version')[0][0]}, on {os.cpu_count()} cores")
        for rows in options.rows:
            measurement = Measurement(cluster, rows, options.rounds)
            most = {what: 1.15 if what.startswith("Read") else 1.5 for what in STATEMENTS}
            most |= {"Branch": 1 / 100, "Reset": 1 / 100, "Diff": 1 / 1000} if rows >= 1_000_000 else {}
            ratios = measurement.report()
            missed += [f"{what} at {rows:,} rows" for what in most if ratios[what] > most[what]]
            resets.append(measurement.median("Reset", "undo"))
    if resets[-1] > 2 * resets[0]:
        missed.append("a reset that is flat in size")
    print(f"\nTargets missed: {'; '.join(missed) or 'none'}.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
