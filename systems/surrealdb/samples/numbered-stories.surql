SELECT count() AS views
FROM hits
WHERE string::matches(URL, '/(news|article)/[0-9]{3}$')
GROUP ALL;
