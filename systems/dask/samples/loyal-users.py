(
    hits.groupby("UserID")
    .agg(views=("EventTime", "size"), first_seen=("EventTime", "min"), last_seen=("EventTime", "max"))
    .reset_index()
    .sort_values(["views", "UserID"], ascending=[False, True])
    .head(10, npartitions=-1)
)
