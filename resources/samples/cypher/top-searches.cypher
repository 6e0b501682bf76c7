MATCH (h:hits {SearchEngineID: 1})
WHERE h.SearchPhrase <> ''
RETURN h.SearchPhrase AS SearchPhrase, count(*) AS searches
ORDER BY searches DESC, SearchPhrase
LIMIT 10;
