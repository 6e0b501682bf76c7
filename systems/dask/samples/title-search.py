hits["Title"].str.contains("погода", regex=False).sum()
