open hits.msgpacks
| get EventTime
| each { into record | get hour }
| uniq --count
| rename hour_of_day views
| sort-by hour_of_day
