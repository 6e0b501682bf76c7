visits = hits[hits["UserID"] == -232868512402388698][["EventTime", "WatchID", "URL"]]
visits.sort_values(["EventTime", "WatchID"], ascending=[False, True]).head(10, npartitions=-1)
