width = pl.col("ResolutionWidth")
screen = pl.when(width < 1024).then(pl.lit("narrow")).when(width < 1600).then(pl.lit("medium")).otherwise(pl.lit("wide"))
hits.lazy().group_by(screen=screen).len("views").sort("screen").collect()
