open hits.msgpacks
| get EventDate
| uniq --count
| rename EventDate views
| sort-by EventDate
| generate {|day, before| {out: ($day | insert so_far ($before + $day.views)), next: ($before + $day.views)} } 0
