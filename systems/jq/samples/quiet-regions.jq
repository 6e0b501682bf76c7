INDEX(inputs.RegionID; .) as $seen
| $regions
| map(select(.RegionID | tostring | in($seen) | not) | {RegionID, RegionName, Country})
| sort_by(.RegionID)
