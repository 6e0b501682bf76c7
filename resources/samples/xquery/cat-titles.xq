(
  for $hit in /hits/row[contains(Title, "🐱")]
  group by $title := string($hit/Title)
  order by count($hit) descending, $title
  return map { "Title": $title, "views": count($hit) }
)[position() <= 5]
