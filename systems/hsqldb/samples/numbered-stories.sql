SELECT count(*) AS views
FROM hits
WHERE regexp_matches(URL, '.*/(news|article)/[0-9]{3}');
