THE_TABLE.select(total=pl.len())
