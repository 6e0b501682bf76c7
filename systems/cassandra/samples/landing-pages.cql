SELECT top(count_by(URL), 10) AS rows
FROM hits
WHERE TraficSourceID = 3
ALLOW FILTERING;
