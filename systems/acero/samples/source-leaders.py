order = [("TraficSourceID", "ascending"), ("count_all", "descending"), ("CounterID", "ascending")]
totals = hits.group_by(["TraficSourceID", "CounterID"]).aggregate([([], "count_all")]).sort_by(order)
# There are no windows. A place is the distance from the first row of the same source.
row, first = (pc.rank(totals["TraficSourceID"], tiebreaker=ties) for ties in ("first", "min"))
totals.add_column(1, "place", pc.add(pc.subtract(row, first), 1)).filter(field("place") <= 3)
