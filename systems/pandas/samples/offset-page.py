(
    hits[["EventTime", "WatchID", "Title"]]
    .nlargest(110, "EventTime", keep="all")
    .sort_values(["EventTime", "WatchID"], ascending=[False, True])
    .iloc[100:110]
)
