at_lunch = hits["EventTime"].between("2013-07-15 12:00", "2013-07-15 14:00", inclusive="left")
hits.loc[at_lunch, ["EventTime", "WatchID", "CounterID"]].sort_values(["EventTime", "WatchID"]).head(10)
