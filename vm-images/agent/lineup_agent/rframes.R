# rframes.R PACKAGE AS_FRAME PRELUDE QUERY REPLY: the driver of rframes.py, as commandline.py describes it.
# A reply is a line with "error" and then the message, or a line with the seconds and then an Arrow stream, if any.
local({
  arguments <- as.list(commandArgs(trailingOnly = TRUE))
  names(arguments) <- c("package", "as_frame", "prelude", "query", "reply")
  options(warn = 1)
  suppressPackageStartupMessages({
    library(bit64)
    library(arguments$package, character.only = TRUE)
  })
  eval(str2expression(arguments$prelude), globalenv())

  load_table <- function(file) {
    stream <- nanoarrow::read_nanoarrow(normalizePath(file))
    on.exit(stream$release())
    schema <- stream$get_schema()
    prototype <- nanoarrow::infer_nanoarrow_ptype(schema)
    # It would make floats of these.
    for (index in which(vapply(schema$children, \(field) field$format == "l", NA))) prototype[[index]] <- integer64()
    frame <- nanoarrow::convert_array_stream(stream, prototype)
    assign(sub("\\.arrows$", "", file), match.fun(arguments$as_frame)(frame), globalenv())
    invisible(NULL)
  }

  some_rows <- function(frame, skipped, most) {
    wanted <- skipped + seq_len(max(0, min(most, nrow(frame) - skipped)))
    list2DF(lapply(frame, \(column) column[wanted]), length(wanted))
  }

  describe <- function() {
    frames <- Filter(is.data.frame, mget(ls(globalenv()), globalenv()))
    data.frame(
      table = rep(as.character(names(frames)), lengths(frames)),
      name = as.character(unlist(lapply(frames, names))),
      type = as.character(unlist(lapply(frames, \(frame) lapply(frame, \(column) class(column)[1]))))
    )
  }

  # Other than frames, a list with names is one row, and anything else is one column.
  as_rows <- function(value) {
    if (is.data.frame(value)) return(value)
    if (is.table(value) || is.matrix(value)) return(as.data.frame(value))
    if (is.list(value) && !is.null(names(value)) && all(lengths(value) == 1)) return(list2DF(value))
    if (is.atomic(value) || is.list(value)) return(list2DF(list(value = unname(value))))
    data.frame(value = utils::capture.output(print(value)))
  }

  as_array <- function(column) {
    if (inherits(column, "POSIXt")) {
      seconds <- as.numeric(as.POSIXct(column))
      micro <- as.integer64(floor(seconds)) * 1000000L + as.integer64(round(seconds %% 1 * 1e6))
      array <- nanoarrow::as_nanoarrow_array(micro)
      return(nanoarrow::nanoarrow_array_set_schema(array, nanoarrow::na_timestamp("us")))
    }
    if (inherits(column, "Date")) {
      array <- nanoarrow::as_nanoarrow_array(as.integer(floor(unclass(column))))
      return(nanoarrow::nanoarrow_array_set_schema(array, nanoarrow::na_date32()))
    }
    if (is.list(column) && all(vapply(column, \(cell) is.null(cell) || is.raw(cell), NA))) {
      return(nanoarrow::as_nanoarrow_array(unclass(column), schema = nanoarrow::na_binary()))
    }
    if (is.list(column)) column <- vapply(column, toString, "")
    else if (is.factor(column) || is.complex(column) || is.raw(column)) column <- as.character(column)
    else if (!inherits(column, "integer64")) attributes(column) <- NULL
    array <- nanoarrow::as_nanoarrow_array(column)
    if (is.object(column) || !is.double(column) || !any(is.nan(column))) return(array)
    # It would make NULL of NaN.
    absent <- is.na(column) & !is.nan(column)
    valid <- packBits(c(!absent, logical(-length(absent) %% 8)))
    nanoarrow::nanoarrow_array_modify(array, list(null_count = sum(absent), buffers = list(valid, column)))
  }

  write_rows <- function(rows, connection) {
    arrays <- lapply(rows, as_array)
    empty <- nanoarrow::nanoarrow_array_init(nanoarrow::na_struct(lapply(arrays, nanoarrow::infer_nanoarrow_schema)))
    batch <- nanoarrow::nanoarrow_array_modify(empty, list(length = nrow(rows), children = arrays))
    nanoarrow::write_nanoarrow(nanoarrow::basic_array_stream(list(batch)), connection)
  }

  with_reply <- function(heading, write) {
    connection <- file(arguments$reply, "wb")
    on.exit(close(connection))
    writeLines(heading, connection)
    write(connection)
  }

  answer <- function(limit) {
    script <- parse(arguments$query, keep.source = FALSE, encoding = "UTF-8")
    started <- Sys.time()
    last <- withVisible(eval(script, globalenv()))
    seconds <- as.numeric(Sys.time()) - as.numeric(started)
    rows <- if (last$visible && !is.null(last$value)) some_rows(as_rows(last$value), 0, limit)
    with_reply(sprintf("%.9f", seconds), \(connection) if (length(rows)) write_rows(rows, connection))
  }

  refuse <- function(text) {
    with_reply("error", \(connection) writeLines(gsub(arguments$query, "<query>", text, fixed = TRUE), connection))
  }

  attach(list(lineup_load = load_table, lineup_rows = some_rows, lineup_schema = describe), name = "lineup")
  for (name in list.files(pattern = "\\.arrows$", all.files = TRUE)) load_table(name)

  requests <- file("stdin", "r")
  replies <- file("/dev/stdout", "wb", raw = TRUE)
  # Only a query takes an interrupt. One that came too late for the last query is dropped.
  suspendInterrupts(while (length(limit <- readLines(requests, 1))) {
    tryCatch(allowInterrupts(Sys.sleep(0)), interrupt = \(late) NULL)
    tryCatch(
      allowInterrupts(answer(as.numeric(limit))),
      error = \(error) refuse(conditionMessage(error)),
      interrupt = \(interrupt) refuse("Cancelled.")
    )
    flush(stdout())
    writeBin(c(as.raw(0), charToRaw("end of reply"), as.raw(c(0, 10))), replies)
    flush(replies)
  })
})
