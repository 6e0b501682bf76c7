highest = counters.group_by("Category").aggregate([("PricePerHit", "max")])
(
    counters.join(highest, ["Category", "PricePerHit"], ["Category", "PricePerHit_max"], "left semi")
    .select(["Category", "Site", "PricePerHit"])
    .sort_by([("Category", "ascending"), ("Site", "ascending")])
)
