[inputs.EventTime[:13] + ":00:00"]
| group_by(.)
| map({hour_start: first, views: length})
| sort_by(-.views, .hour_start)
| .[:5]
