MATCH (h:hits)
WHERE size(string.matchRegEx(h.URL, '/(news|article)/[0-9]{3}$')) > 0
RETURN count(*) AS views;
