(
    hits.lazy()
    .filter(pl.col("MobilePhoneModel") != "")
    .group_by("MobilePhoneModel")
    .agg(views=pl.len(), mean_height=pl.mean("WindowClientHeight"))
    .sort("views", "MobilePhoneModel", descending=[True, False])
    .collect()
)
