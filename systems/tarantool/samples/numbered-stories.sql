-- Tarantool has no regular expressions.
SELECT count(*) AS views
FROM hits
WHERE (URL LIKE '%/news/___' OR URL LIKE '%/article/___') AND trim(BOTH '0123456789' FROM substr(URL, -3)) = '';
