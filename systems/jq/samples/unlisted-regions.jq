INDEX($regions[]; .RegionID) as $region
| [inputs.RegionID | select(tostring | in($region) | not)]
| group_by(.)
| map({RegionID: first, views: length})
| sort_by(-.views, .RegionID)
| .[:5]
