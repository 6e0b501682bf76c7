let $once :=
  for $hit in /hits/row
  group by $user := $hit/UserID
  where count($hit) = 1
  return $user
return map { "users": count($once) }
