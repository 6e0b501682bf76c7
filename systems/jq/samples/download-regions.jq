[inputs | select(.IsDownload == 1) | .RegionID]
| group_by(.)
| map(select(length >= 5) | {RegionID: first, downloads: length})
