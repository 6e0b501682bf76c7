MATCH (h:hits {TraficSourceID: 3})
RETURN h.URL AS URL, count(*) AS landings
ORDER BY landings DESC, URL
LIMIT 10;
