open hits.msgpacks
| select TraficSourceID CounterID
| uniq --count
| flatten value
| sort-by TraficSourceID { 0 - $in.count } CounterID
| chunk-by { $in.TraficSourceID }
| each { first 3 | enumerate | flatten item }
| flatten
| each {|site| {TraficSourceID: $site.TraficSourceID, place: ($site.index + 1), CounterID: $site.CounterID, views: $site.count} }
