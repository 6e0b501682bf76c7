daily = hits.groupby("EventDate", sort=True).size().to_frame("views")
daily.assign(so_far=daily["views"].cumsum())
