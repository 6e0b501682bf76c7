SELECT count(only_if(Title, includes(Title, 'погода'))) AS views
FROM hits;
