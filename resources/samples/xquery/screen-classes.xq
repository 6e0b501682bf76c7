for $width in /hits/row/ResolutionWidth
group by $screen := if ($width < 1024) then "narrow" else if ($width < 1600) then "medium" else "wide"
order by $screen
return map { "screen": $screen, "views": count($width) }
