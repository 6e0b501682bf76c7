(reduce inputs as $hit ({}; .[$hit.RegionID | tostring] |= ([., $hit.EventTime] | max))) as $latest
| $regions
| map(select(.Country == "Germany") | {RegionName, last_hit: $latest[.RegionID | tostring]})
| sort_by(.RegionName)
