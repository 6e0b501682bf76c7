hits[hits["URL"].str.startswith("https://")].groupby("TraficSourceID", sort=True).size().rename("views")
