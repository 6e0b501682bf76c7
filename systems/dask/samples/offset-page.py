newest = hits[["EventTime", "WatchID", "Title"]].sort_values(["EventTime", "WatchID"], ascending=[False, True])
newest.head(110, npartitions=-1).iloc[100:]
