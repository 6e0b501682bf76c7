first_week = hits[hits["EventDate"] <= date(2013, 7, 7)]
first_week.groupby("EventDate")["UserID"].nunique().compute().sort_index()
