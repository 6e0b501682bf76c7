open hits.msgpacks
| select EventDate IsDownload
| group-by { $in.EventDate | into int }
| values
| each {|hits| {EventDate: $hits.0.EventDate, views: ($hits | length), downloads: ($hits.IsDownload | math sum)} }
| sort-by EventDate
