"""Which systems `./test` checks after a change."""

import pytest

from .shipped import STAND_INS, touched_by


@pytest.mark.parametrize(
    ("file", "systems"),
    [
        ("README.md", []),
        ("systems/firebird/samples/top-sites.sql", ["firebird"]),
        ("systems/duckdb/adapter.py", ["duckdb", "duckdb-parquet"]),
        ("systems/duckdb-parquet/system.toml", ["duckdb-parquet"]),
        ("systems/clickhouse/samples/daily-change.sql", ["clickhouse", "clickhouse-server"]),
        ("resources/samples/querydsl/overview.json", ["elasticsearch", "opensearch"]),
        ("vm-images/agent/lineup_agent/querydsl_rows.py", ["elasticsearch", "opensearch"]),
        ("vm-images/agent/lineup_agent/mongosh.js", STAND_INS),
        ("vm-images/agent/lineup_agent/cells.py", STAND_INS),
        ("resources/samples/sql/overview.sql", STAND_INS),
    ],
)
def test_a_file_touches_the_systems_that_are_made_from_it(file, systems):
    assert touched_by([file]) == sorted(systems)
