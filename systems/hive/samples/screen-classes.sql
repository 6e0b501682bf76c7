SELECT CASE WHEN ResolutionWidth < 1024 THEN 'narrow' WHEN ResolutionWidth < 1600 THEN 'medium' ELSE 'wide' END AS screen,
       count(*) AS views
FROM hits
GROUP BY CASE WHEN ResolutionWidth < 1024 THEN 'narrow' WHEN ResolutionWidth < 1600 THEN 'medium' ELSE 'wide' END
ORDER BY screen;
