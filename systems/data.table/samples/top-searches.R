phrases <- hits[SearchEngineID == 1 & SearchPhrase != "", .(searches = .N), by = SearchPhrase]
phrases[order(-searches, SearchPhrase)] |> head(10)
