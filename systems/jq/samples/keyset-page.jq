[inputs | select(.WatchID > 5255302440142515489) | {WatchID, CounterID, URL}] | sort_by(.WatchID) | .[:10]
