(
    hits.groupby("UserID", sort=False)["EventTime"]
    .agg(views="size", first_seen="min", last_seen="max")
    .nlargest(10, "views", keep="all")
    .sort_values(["views", "UserID"], ascending=[False, True])
    .head(10)
)
