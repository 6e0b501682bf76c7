THE_TABLE.count()
