let $hits := /hits/row[WindowClientWidth > 0]
return map {
  "mean_width": avg($hits/WindowClientWidth),
  "mean_height": avg($hits/WindowClientHeight),
  "widest": max($hits/xs:integer(WindowClientWidth))
}
