hits["URL"].str.contains(r"/(?:news|article)/[0-9]{3}$").sum()
