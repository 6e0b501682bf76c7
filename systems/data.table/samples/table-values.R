values <- data.table(value = get("THE_TABLE")[["THE_COLUMN"]])
values[!is.na(value), .(times = .N), by = value][order(-times, value)] |> head(10)
