SELECT IF ResolutionWidth < 1024 { 'narrow' } ELSE IF ResolutionWidth < 1600 { 'medium' } ELSE { 'wide' } AS screen,
       count() AS views
FROM hits
GROUP BY screen
ORDER BY screen;
