first_week = hits.loc[hits["EventDate"] <= date(2013, 7, 7), ["EventDate", "UserID"]]
first_week.groupby("EventDate").agg(users=("UserID", "nunique"))
