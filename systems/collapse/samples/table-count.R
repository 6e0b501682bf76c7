list(total = fnrow(get("THE_TABLE")))
