SELECT count(*) AS views
FROM hits
WHERE URL REGEXP '/(news|article)/[0-9]{3}$';
