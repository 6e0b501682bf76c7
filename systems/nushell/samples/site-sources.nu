open hits.msgpacks
| where CounterID <= 3
| select CounterID TraficSourceID
| uniq --count
| flatten value
| rename CounterID TraficSourceID views
| sort-by CounterID TraficSourceID
