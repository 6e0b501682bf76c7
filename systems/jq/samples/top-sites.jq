[inputs.CounterID]
| group_by(.)
| map({CounterID: first, views: length})
| sort_by(-.views, .CounterID)
| .[:10]
