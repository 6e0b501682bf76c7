titles = hits.loc[hits["Title"].str.contains("🐱", regex=False), "Title"]
titles.value_counts().reset_index().sort_values(["count", "Title"], ascending=[False, True]).head(5)
