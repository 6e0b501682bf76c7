open hits.msgpacks
| where TraficSourceID == 3
| get URL
| uniq --count
| rename URL landings
| sort-by { 0 - $in.landings } URL
| first 10
