-- There are no regular expressions.
SELECT count(*) AS views
FROM hits
WHERE (URL LIKE '%/news/___' OR URL LIKE '%/article/___')
  AND substr(URL, length(URL) - 2, 1) BETWEEN '0' AND '9'
  AND substr(URL, length(URL) - 1, 1) BETWEEN '0' AND '9'
  AND substr(URL, length(URL), 1) BETWEEN '0' AND '9';
