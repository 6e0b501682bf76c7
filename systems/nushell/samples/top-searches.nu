open hits.msgpacks
| where SearchEngineID == 1 and SearchPhrase != ""
| get SearchPhrase
| uniq --count
| rename SearchPhrase searches
| sort-by { 0 - $in.searches } SearchPhrase
| first 10
