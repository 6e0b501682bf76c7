hits.groupby("EventDate", sort=True).agg(views=("IsDownload", "size"), downloads=("IsDownload", "sum"))
