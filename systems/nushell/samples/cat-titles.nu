open hits.msgpacks
| where Title =~ "🐱"
| get Title
| uniq --count
| rename Title views
| sort-by { 0 - $in.views } Title
| first 5
