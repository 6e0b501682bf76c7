[inputs | {TraficSourceID, CounterID}]
| group_by(.TraficSourceID)[]
| group_by(.CounterID)
| map(first + {views: length})
| sort_by(-.views, .CounterID)
| .[:3]
| to_entries[]
| (.key + 1) as $place
| .value
| {TraficSourceID, $place, CounterID, views}
