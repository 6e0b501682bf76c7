# group_by sorts, so this is by time downwards and then by id upwards.
[inputs | {EventTime, WatchID, Title}]
| group_by(.EventTime)
| reverse
| limit(10; skip(100; .[] | sort_by(.WatchID)[]))
