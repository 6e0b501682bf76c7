-- CASE pads its texts to one length.
SELECT trim(screen) AS screen, count(*) AS views
FROM (
    SELECT CASE WHEN ResolutionWidth < 1024 THEN 'narrow' WHEN ResolutionWidth < 1600 THEN 'medium' ELSE 'wide' END
    FROM hits
) AS classes (screen)
GROUP BY trim(screen)
ORDER BY 1;
