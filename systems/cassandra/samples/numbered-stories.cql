SELECT count(only_if(URL, matches(URL, '/(news|article)/[0-9]{3}$'))) AS views
FROM hits;
