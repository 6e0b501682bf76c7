map {
  "sites": count(distinct-values(/hits/row/CounterID)),
  "regions": count(distinct-values(/hits/row/RegionID))
}
