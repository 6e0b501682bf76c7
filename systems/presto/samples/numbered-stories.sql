SELECT count(*) AS views
FROM hits
WHERE regexp_like(URL, '/(news|article)/[0-9]{3}$');
