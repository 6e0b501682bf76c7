INDEX($counters[]; .CounterID) as $counter
| [inputs | select(.DontCountHits == 0) | $counter[.CounterID | tostring] | values
  | {kind: (.Category // "other"), PricePerHit}]
| group_by(.kind)
| map({kind: first.kind, views: length, revenue: add(.[].PricePerHit)})
