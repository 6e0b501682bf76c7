open hits.msgpacks
| where EventDate <= 2013-07-07
| select EventDate UserID
| uniq
| get EventDate
| uniq --count
| rename EventDate users
| sort-by EventDate
