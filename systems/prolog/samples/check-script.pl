assertz(oddities(99, "new", null, null, null, null, null, null)).
aggregate_all(count, oddities{}, Total).
