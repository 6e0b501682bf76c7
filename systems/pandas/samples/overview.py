{"hits": len(hits), "earliest": hits["EventTime"].min(), "latest": hits["EventTime"].max()}
