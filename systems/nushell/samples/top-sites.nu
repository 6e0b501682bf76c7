open hits.msgpacks
| get CounterID
| uniq --count
| rename CounterID views
| sort-by { 0 - $in.views } CounterID
| first 10
