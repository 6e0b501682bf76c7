phrases = hits.loc[(hits["SearchEngineID"] == 1) & (hits["SearchPhrase"] != ""), "SearchPhrase"]
phrases.value_counts().reset_index().sort_values(["count", "SearchPhrase"], ascending=[False, True]).head(10)
