[inputs.EventTime] | {hits: length, earliest: min, latest: max}
