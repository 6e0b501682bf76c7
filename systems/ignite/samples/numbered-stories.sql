SELECT count(*) AS views
FROM hits
WHERE URL ~ '/(news|article)/[0-9]{3}$';
