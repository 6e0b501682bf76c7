SELECT count(*) AS `views`
FROM hits
WHERE regexp(URL, '/(news|article)/[0-9]{3}$');
