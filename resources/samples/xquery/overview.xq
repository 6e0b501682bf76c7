let $times := /hits/row/xs:dateTime(EventTime)
return map { "hits": count(/hits/row), "earliest": min($times), "latest": max($times) }
