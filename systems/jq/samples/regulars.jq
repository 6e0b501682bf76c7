[inputs | {UserID, CounterID}]
| group_by(.UserID, .CounterID)
| map(first + {views: length})
| sort_by(-.views, .UserID, .CounterID)
| .[:10]
