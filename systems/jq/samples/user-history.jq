# group_by sorts, so this is by time downwards and then by id upwards.
[inputs | select(.UserID == -232868512402388698) | {EventTime, WatchID, URL}]
| group_by(.EventTime)
| reverse
| limit(10; .[] | sort_by(.WatchID)[])
