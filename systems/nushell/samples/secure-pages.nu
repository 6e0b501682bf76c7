open hits.msgpacks
| where URL starts-with "https://"
| get TraficSourceID
| uniq --count
| rename TraficSourceID views
| sort-by TraficSourceID
