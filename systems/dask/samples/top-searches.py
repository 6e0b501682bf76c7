searched = hits[(hits["SearchEngineID"] == 1) & (hits["SearchPhrase"] != "")]
phrases = searched.groupby("SearchPhrase").size().rename("searches").reset_index()
phrases.sort_values(["searches", "SearchPhrase"], ascending=[False, True]).head(10, npartitions=-1)
