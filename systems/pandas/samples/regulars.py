(
    hits.groupby(["UserID", "CounterID"], sort=False, as_index=False)
    .size()
    .nlargest(10, "size", keep="all")
    .sort_values(["size", "UserID", "CounterID"], ascending=[False, True, True])
    .head(10)
)
