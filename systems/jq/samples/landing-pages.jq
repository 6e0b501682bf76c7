[inputs | select(.TraficSourceID == 3) | .URL]
| group_by(.)
| map({URL: first, landings: length})
| sort_by(-.landings, .URL)
| .[:10]
