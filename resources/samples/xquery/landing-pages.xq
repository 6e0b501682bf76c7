(
  for $hit in /hits/row[TraficSourceID = 3]
  group by $url := string($hit/URL)
  order by count($hit) descending, $url
  return map { "URL": $url, "landings": count($hit) }
)[position() <= 10]
