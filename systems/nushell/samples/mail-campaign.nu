open hits.msgpacks
| where URL =~ "source=mail"
| get CounterID
| uniq --count
| rename CounterID views
| sort-by { 0 - $in.views } CounterID
| first 5
