(
  for $hit in /hits/row[SearchEngineID = 1 and SearchPhrase != ""]
  group by $phrase := string($hit/SearchPhrase)
  order by count($hit) descending, $phrase
  return map { "SearchPhrase": $phrase, "searches": count($hit) }
)[position() <= 10]
