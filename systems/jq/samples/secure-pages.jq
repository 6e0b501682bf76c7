[inputs | select(.URL | startswith("https://")) | .TraficSourceID]
| group_by(.)
| map({TraficSourceID: first, views: length})
