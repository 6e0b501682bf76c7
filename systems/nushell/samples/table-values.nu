open ("THE_TABLE" + ".msgpacks")
| get "THE_COLUMN"
| compact
| uniq --count
| rename value times
| sort-by { 0 - $in.times } value
| first 10
