import random
import struct
import uuid
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pyarrow as pa
import pytest
from lineup_agent import arrow, cells
from lineup_agent.adapter import Result


def spelled(result):
    rows = [row for batch in result.batches for row in cells.decode_rows(batch)]
    return [column.type for column in result.columns], rows


def through_python(values):
    return spelled(Result.of_values(["a"], [[value] for value in values], 0))


def through_arrow(array):
    table = pa.table({"a": array})
    return spelled(arrow.result_of(table.schema, table.to_batches(), 0))


@pytest.mark.parametrize(
    ("value", "type_name", "text"),
    [
        (True, "bool", "true"),
        (-(2**100), "int", "-1267650600228229401496703205376"),
        (0.1 + 0.2, "float", "0.30000000000000004"),
        (float("nan"), "float", "NaN"),
        (float("-inf"), "float", "-Infinity"),
        (Decimal("1E-40"), "decimal", "0." + "0" * 39 + "1"),
        (Decimal("1" * 40 + ".50"), "decimal", "1" * 40 + ".50"),
        ("", "text", ""),
        ("\\N", "text", "\\N"),
        (b"\0\xff", "bytes", "00ff"),
        (date(1, 2, 3), "date", "0001-02-03"),
        (datetime(2013, 7, 1, 0, 0, 0, 5), "timestamp", "2013-07-01 00:00:00.000005"),
        (datetime(2013, 7, 1, tzinfo=UTC), "timestamptz", "2013-07-01 00:00:00+00:00"),
        (time(1, 2), "time", "01:02:00"),
        (timedelta(hours=26), "interval", "1 day, 2:00:00"),
        (uuid.UUID(int=0), "uuid", "00000000-0000-0000-0000-000000000000"),
        (
            {"é\t": [Decimal("0.10"), None, True, 0.5, float("inf"), date(2013, 7, 1)], "$a": ({1: ()},)},
            "struct",
            '{"é\\t":[0.10,null,true,0.5e0,{"$float":"Infinity"},{"$date":"2013-07-01"}],'
            '"$$a":{"$row":[{"$map":[[1,{"$row":[]}]]}]}}',
        ),
    ],
)
def test_python_values(value, type_name, text):
    assert through_python([value, None]) == ([type_name], [[text], [None]])


def test_a_column_of_several_types_is_mixed():
    assert through_python([1, True, "a:\t", None]) == (["mixed"], [["int:1"], ["bool:true"], ["text:a:\t"], [None]])
    assert through_python([datetime(2013, 7, 1), datetime(2013, 7, 1, tzinfo=UTC)])[0] == ["mixed"]


@pytest.mark.parametrize(
    ("value", "arrow_type", "type_name", "text"),
    [
        (False, pa.bool_(), "bool", "false"),
        (2**64 - 1, pa.uint64(), "int", "18446744073709551615"),
        (0.1, pa.float32(), "float32", "0.1"),
        (float("-inf"), pa.float64(), "float", "-Infinity"),
        (Decimal("1E-12"), pa.decimal128(38, 12), "decimal", "0.000000000001"),
        ("a\\\n", pa.string_view(), "text", "a\\\n"),
        ("a\t", pa.dictionary(pa.int8(), pa.string()), "text", "a\t"),
        (7, pa.dictionary(pa.int8(), pa.int64()), "int", "7"),
        (b"\n", pa.binary(), "bytes", "0a"),
        (-1, pa.date32(), "date", "1969-12-31"),
        (1, pa.timestamp("ns"), "timestamp", "1970-01-01 00:00:00.000000001"),
        (0, pa.timestamp("s", "Asia/Tokyo"), "timestamptz", "1970-01-01 00:00:00+00:00"),
        ([2**62, None], pa.list_(pa.int64()), "array", "[4611686018427387904,null]"),
        ([("k", 1)], pa.map_(pa.string(), pa.int8()), "map", '{"$map":[["k",1]]}'),
        ([1], pa.list_(pa.timestamp("ns")), "array", '[{"$timestamp":"1970-01-01 00:00:00.000000001"}]'),
        (-1_500_000_001, pa.duration("ns"), "interval", "-00:00:01.500000001"),
        ((14, -1, 0), pa.month_day_nano_interval(), "interval", "14 months -1 day"),
        ({"c0": 0.5}, pa.struct({"c0": pa.float32()}), "struct", '{"$row":[{"$float32":"0.5"}]}'),
        ({"k": "\n"}, pa.struct({"k": pa.string()}), "struct", '{"k":"\\n"}'),
        (None, pa.null(), "untyped", None),
    ],
)
def test_arrow_values(value, arrow_type, type_name, text):
    assert through_arrow(pa.array([None, value, None], arrow_type)[1:]) == ([type_name], [[text], [None]])


@pytest.mark.parametrize("through", [through_python, lambda values: through_arrow(pa.array(values))])
def test_any_text_and_any_float_come_back(through):
    chance = random.Random(2)
    alphabet = "\\\t\n\r\b\f\v\0\x85\u2028Nnt0 é𝕩"
    texts = [chance.choice([None, "".join(chance.choices(alphabet, k=chance.randrange(5)))]) for _ in range(20000)]
    assert through(texts)[1] == [[text] for text in texts]
    floats = [value for (value,) in struct.iter_unpack("d", chance.randbytes(16000)) if value == value]
    assert [float(cell) for (cell,) in through(floats)[1]] == floats


def test_empty_results():
    assert through_python([]) == (["untyped"], [])
    assert through_arrow(pa.array([], pa.string())) == (["text"], [])
    assert through_arrow(pa.array(["", ""])) == (["text"], [[""], [""]])
