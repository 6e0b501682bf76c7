local({
  value <- get("THE_TABLE")[["THE_COLUMN"]]
  value <- value[!is.na(value)]
  # fmin and fmax take no text.
  sorted <- value[radixorder(if (is.integer64(value)) keypos(value) else value)]
  list(lowest = sorted[1], highest = rev(sorted)[1])
})
