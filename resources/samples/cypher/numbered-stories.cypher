MATCH (h:hits)
WHERE h.URL =~ '.*/(news|article)/[0-9]{3}'
RETURN count(*) AS views;
