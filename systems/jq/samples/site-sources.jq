[inputs | select(.CounterID <= 3) | {CounterID, TraficSourceID}]
| group_by(.CounterID, .TraficSourceID)
| map(first + {views: length})
