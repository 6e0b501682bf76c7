{"total": THE_TABLE.num_rows}
