SELECT top(count_by(SearchPhrase), 10) AS rows
FROM hits
WHERE SearchEngineID = 1 AND SearchPhrase > ''
ALLOW FILTERING;
