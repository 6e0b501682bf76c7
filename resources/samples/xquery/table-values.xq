let $cast := function-lookup(xs:QName(/THE_TABLE/column[@name = "THE_COLUMN"]/@type), 1)
return (
  for $cell in /THE_TABLE/row/THE_COLUMN
  group by $value := $cast($cell)
  order by count($cell) descending, $value
  return map { "value": $value, "times": count($cell) }
)[position() <= 10]
