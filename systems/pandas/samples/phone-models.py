(
    hits.loc[hits["MobilePhoneModel"] != "", ["MobilePhoneModel", "WindowClientHeight"]]
    .groupby("MobilePhoneModel")["WindowClientHeight"]
    .agg(views="size", mean_height="mean")
    .sort_values(["views", "MobilePhoneModel"], ascending=[False, True])
)
