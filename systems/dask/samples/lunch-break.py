at_lunch = hits[hits["EventTime"].between("2013-07-15 12:00", "2013-07-15 14:00", inclusive="left")]
at_lunch[["EventTime", "WatchID", "CounterID"]].nsmallest(10, ["EventTime", "WatchID"])
