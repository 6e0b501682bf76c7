(
    hits.select(["WindowClientWidth", "WindowClientHeight"])
    .filter(field("WindowClientWidth") > 0)
    .group_by([])
    .aggregate([("WindowClientWidth", "mean"), ("WindowClientHeight", "mean"), ("WindowClientWidth", "max")])
)
