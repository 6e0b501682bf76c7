(: Against a number, the id would be compared as a double. :)
for $hit in /hits/row[WatchID = "5255302440142515489"]
return map {
  "UserID": xs:integer($hit/UserID),
  "EventTime": xs:dateTime($hit/EventTime),
  "URL": string($hit/URL),
  "Title": string($hit/Title)
}
