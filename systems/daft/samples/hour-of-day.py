hours = hits.groupby(col("EventTime").hour().alias("hour_of_day"))
hours.agg(col("WatchID").count().alias("views")).sort("hour_of_day")
