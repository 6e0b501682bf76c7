local({
  value <- get("THE_TABLE")[["THE_COLUMN"]]
  value <- value[!is.na(value)]
  key <- if (is.integer64(value)) keypos(value) else value
  top <- qDF(list(key = key)) |> fcount(key, name = "times") |> roworder(-times, key) |> head(10)
  qDF(list(value = value[fmatch(top$key, key)], times = top$times))
})
