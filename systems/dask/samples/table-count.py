{"total": THE_TABLE.shape[0]}
