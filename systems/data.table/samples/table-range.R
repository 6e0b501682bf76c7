values <- get("THE_TABLE")[["THE_COLUMN"]]
list(lowest = min(values, na.rm = TRUE), highest = max(values, na.rm = TRUE))
