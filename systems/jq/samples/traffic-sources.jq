[inputs | {TraficSourceID, IsRefresh}]
| group_by(.TraficSourceID)
| map({TraficSourceID: first.TraficSourceID, views: length, refreshes: add(.[].IsRefresh)})
