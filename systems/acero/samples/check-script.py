oddities = pa.concat_tables([oddities, pa.Table.from_pylist([{"OddityID": 99, "Phrase": "new"}], oddities.schema)])
{"total": oddities.num_rows}
