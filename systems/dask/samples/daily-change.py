daily = hits.groupby("EventDate", sort=True).size().to_frame("views")
daily.assign(growth=daily["views"].astype("Int64").diff())
