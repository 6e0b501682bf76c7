INDEX($regions[]; .RegionID) as $region
| [inputs | $region[.RegionID | tostring].Country | values]
| group_by(.)
| map({Country: first, views: length})
| sort_by(-.views, .Country)
