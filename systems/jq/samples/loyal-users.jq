[inputs | {UserID, EventTime}]
| group_by(.UserID)
| map({UserID: first.UserID, views: length} + (map(.EventTime) | {first_seen: min, last_seen: max}))
| sort_by(-.views, .UserID)
| .[:10]
