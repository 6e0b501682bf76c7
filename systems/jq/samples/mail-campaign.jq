[inputs | select(.URL | contains("source=mail")) | .CounterID]
| group_by(.)
| map({CounterID: first, views: length})
| sort_by(-.views, .CounterID)
| .[:5]
