open hits.msgpacks
| get EventTime
| format date "%Y-%m-%dT%H:00:00Z"
| uniq --count
| rename hour_start views
| into datetime hour_start
| sort-by { 0 - $in.views } hour_start
| first 5
