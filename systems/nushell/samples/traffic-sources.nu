open hits.msgpacks
| select TraficSourceID IsRefresh
| group-by TraficSourceID
| values
| each {|hits| {TraficSourceID: $hits.0.TraficSourceID, views: ($hits | length), refreshes: ($hits.IsRefresh | math sum)} }
| sort-by TraficSourceID
