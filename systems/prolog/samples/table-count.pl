aggregate_all(count, row("THE_TABLE", _), Total).
