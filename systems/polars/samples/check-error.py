hits.lazy().select("no_such_column")
