SELECT count(*) AS views
FROM hits
WHERE URL SIMILAR TO '%/(news|article)/[0-9]{3}';
