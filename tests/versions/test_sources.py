"""Which package a recipe names."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
named_in = runpy.run_path(ROOT / "vm-images/versions/sources.py")["named_in"]


@pytest.mark.parametrize(
    ("recipe", "source"),
    [
        ('install-pypi numpy==2.1 "dask[dataframe]==$LINEUP_VERSION"', ("PyPI", "dask")),
        ("install-pypi pyarrow==1 \\\r\n  'my_engine'==${LINEUP_VERSION}", ("PyPI", "my_engine")),
        ('# install-pypi old==$LINEUP_VERSION\ninstall-conda "a-b=$LINEUP_VERSION"', ("conda-forge", "a-b")),
        ('install-jdbc "com.h2database:h2:$LINEUP_VERSION"', ("Maven Central", "com.h2database:h2")),
        ('install-npm "@scope/engine@$LINEUP_VERSION"', ("npm", "@scope/engine")),
        ("module=example.com/Some/Engine@v$LINEUP_VERSION", ("the Go module proxy", "example.com/Some/Engine")),
        ('install-debian "libsqlite3-0=$LINEUP_VERSION-*"\ninstall-pypi client==1.0', None),
        ('install-pypi "engine==${LINEUP_VERSION#engine-}"', None),
    ],
)
def test_the_package_at_the_systems_version_is_its_source(recipe, source):
    found = named_in(recipe)
    assert (found and found[:2]) == source


@pytest.mark.parametrize(
    "system",
    ["sqlite", "postgresql", "duckdb", "mysql", "mongodb", "clickhouse", "trino/versions", "ferretdb"],
)
def test_shipped_recipes_name_one(system):
    assert named_in((ROOT / "systems" / system / "install").read_text())
