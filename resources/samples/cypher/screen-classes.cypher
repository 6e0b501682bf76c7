MATCH (h:hits)
RETURN CASE WHEN h.ResolutionWidth < 1024 THEN 'narrow' WHEN h.ResolutionWidth < 1600 THEN 'medium' ELSE 'wide' END AS screen,
       count(*) AS views
ORDER BY screen;
