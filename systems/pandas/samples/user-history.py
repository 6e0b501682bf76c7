(
    hits.loc[hits["UserID"] == -232868512402388698, ["EventTime", "WatchID", "URL"]]
    .sort_values(["EventTime", "WatchID"], ascending=[False, True])
    .head(10)
)
