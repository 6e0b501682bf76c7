SELECT count() AS views
FROM hits
WHERE string::contains(Title, 'погода')
GROUP ALL;
