(
    hits.select(["MobilePhoneModel", "WindowClientHeight"])
    .filter(field("MobilePhoneModel") != "")
    .group_by("MobilePhoneModel")
    .aggregate([([], "count_all"), ("WindowClientHeight", "mean")])
    .sort_by([("count_all", "descending"), ("MobilePhoneModel", "ascending")])
)
