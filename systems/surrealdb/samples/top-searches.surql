SELECT SearchPhrase, count() AS searches
FROM hits
WHERE SearchEngineID = 1 AND SearchPhrase != ''
GROUP BY SearchPhrase
ORDER BY searches DESC, SearchPhrase
LIMIT 10;
