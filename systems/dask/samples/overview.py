{"hits": hits["WatchID"].size, "earliest": hits["EventTime"].min(), "latest": hits["EventTime"].max()}
