oddities = pl.concat([oddities, pl.DataFrame({"OddityID": [99], "Phrase": ["new"]})], how="diagonal_relaxed")
oddities.select(total=pl.len())
