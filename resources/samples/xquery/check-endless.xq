let $regions := /hits/row/xs:integer(RegionID)
return count(
  for $a in $regions, $b in $regions, $c in $regions
  where $a + $b = -$c
  return $a
)
