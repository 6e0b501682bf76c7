"""The built-in dataset. The tables themselves are defined in hits*.sql."""

import re
from pathlib import Path

from .disk import Refusal, new_disk

MAX_ROWS = 100_000_000
MAX_THREADS = 8
MIB_PER_THREAD = 256


def parse_size(name: str) -> int:
    match = re.fullmatch(r"hits:([0-9]{1,12})([km]?)", name.lower())
    rows = int(match[1]) * {"": 1, "k": 1000, "m": 1_000_000}[match[2]] if match else 0
    if not 1 <= rows <= MAX_ROWS:
        raise Refusal(f"{name} is not a size of hits.", "Give a count from hits:1 to hits:100m, such as hits:10k.")
    return rows


def generate(name: str, out: Path) -> None:
    rows = parse_size(name)
    with new_disk(out) as disk:
        disk.built_in = True
        # DuckDB buffers rows to keep their order, in as much memory as it is allowed.
        threads = min(MAX_THREADS, disk.row("SELECT current_setting('threads')")[0])
        disk.db.execute(f"SET threads = {threads}; SET memory_limit = '{max(2, threads) * MIB_PER_THREAD} MiB'")
        for script in ("hits_small_tables.sql", "hits.sql"):
            disk.db.execute(Path(__file__).with_name(script).read_text(encoding="utf-8"))
        disk.add_table("hits", f"FROM hits({rows}::BIGINT)")
        for table in ("regions", "counters", "oddities"):
            disk.add_table(table, f"FROM {table} ORDER BY 1")
