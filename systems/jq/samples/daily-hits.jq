[inputs | {EventDate, IsDownload}]
| group_by(.EventDate)
| map({EventDate: first.EventDate, views: length, downloads: add(.[].IsDownload)})
