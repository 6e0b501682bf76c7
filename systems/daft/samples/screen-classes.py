width = col("ResolutionWidth")
screen = fn.when(width < 1024, "narrow").when(width < 1600, "medium").otherwise("wide")
hits.groupby(screen.alias("screen")).agg(width.count().alias("views")).sort("screen")
