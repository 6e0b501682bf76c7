hits.filter(field("no_such_column") == 1)
