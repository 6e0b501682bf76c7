-- With LIMIT, all keys must sort in one direction.
SELECT SearchPhrase, count(*) AS searches
FROM hits
WHERE SearchEngineID = 1 AND SearchPhrase <> ''
GROUP BY SearchPhrase
ORDER BY -searches, SearchPhrase
LIMIT 10;
