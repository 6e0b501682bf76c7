let $hits := /hits/row
return map {
  "refreshes": sum($hits/xs:integer(IsRefresh)),
  "links": sum($hits/xs:integer(IsLink)),
  "downloads": sum($hits/xs:integer(IsDownload)),
  "uncounted": sum($hits/xs:integer(DontCountHits))
}
