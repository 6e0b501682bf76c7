daily = hits.groupby("EventDate").size().to_frame("views")
daily.assign(so_far=daily["views"].cumsum())
