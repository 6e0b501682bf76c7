[inputs
  | select(.EventTime >= "2013-07-15 12:00:00" and .EventTime < "2013-07-15 14:00:00")
  | {EventTime, WatchID, CounterID}]
| sort_by(.EventTime, .WatchID)
| .[:10]
