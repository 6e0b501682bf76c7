added = daft.from_pydict({"OddityID": [99], "Phrase": ["new"]}).with_column("OddityID", col("OddityID").cast(daft.DataType.int32()))
oddities = oddities.union_all_by_name(added)
oddities.count()
