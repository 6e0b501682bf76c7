hits{no_such_column: Value}.
