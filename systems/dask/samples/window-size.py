known = hits[hits["WindowClientWidth"] > 0]
width, height = known["WindowClientWidth"], known["WindowClientHeight"]
dask.compute({"mean_width": width.mean(), "mean_height": height.mean(), "widest": width.max()})[0]
