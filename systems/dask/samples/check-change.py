hits = hits[hits["CounterID"] == 1]
