(
    hits[hits["MobilePhoneModel"] != ""]
    .groupby("MobilePhoneModel")
    .agg(views=("WindowClientHeight", "size"), mean_height=("WindowClientHeight", "mean"))
    .reset_index()
    .sort_values(["views", "MobilePhoneModel"], ascending=[False, True])
)
