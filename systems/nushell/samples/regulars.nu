open hits.msgpacks
| select UserID CounterID
| uniq --count
| flatten value
| rename UserID CounterID views
| sort-by { 0 - $in.views } UserID CounterID
| first 10
