width = hits["ResolutionWidth"]
classes = ((width >= 1024).astype(int) + (width >= 1600)).value_counts().compute()
classes.rename({0: "narrow", 1: "medium", 2: "wide"}).rename_axis("screen").sort_index()
