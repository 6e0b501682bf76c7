[inputs | {CounterID, RegionID}]
| {sites: (map(.CounterID) | unique | length), regions: (map(.RegionID) | unique | length)}
