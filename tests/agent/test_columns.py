"""The types that columns get in engines with narrower ones."""

import pytest
from lineup_agent.columns import with_decimals_of, with_floats
from lineup_agent.dataset import Column, Table


@pytest.mark.parametrize(
    ("declared", "cells", "stored"),
    [
        ("decimal(18,2)", ["10.25", "\\N", "-9999999999999.99"], "decimal(15,2)"),
        ("decimal(18,2)", ["10.25", "10000000000000.00"], "text"),
        ("decimal(38,0)", ["0", "-999999999999999"], "decimal(15,0)"),
        ("decimal(18,15)", ["-0.123456789012345"], "decimal(15,15)"),
        ("decimal(38,16)", ["\\N"], "text"),
        ("decimal(9,2)", ["1.50"], "decimal(9,2)"),
    ],
)
def test_the_values_decide_whether_a_decimal_stays_a_number(tmp_path, declared, cells, stored):
    file = tmp_path / "0.tsv"
    file.write_text("".join(f"1\t{cell}\n" for cell in cells))
    table = Table("t", len(cells), [Column("id", "int64"), Column("price", declared)], [], file, file)
    assert [column.type for column in with_decimals_of(table, 15).columns] == ["int64", stored]
    assert [column.type for column in with_floats(table).columns] == [
        "int64",
        "text" if stored == "text" else "float64",
    ]
