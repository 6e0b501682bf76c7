-- SQLite has no regular expressions of its own.
SELECT count(*) AS views
FROM hits
WHERE URL GLOB '*/news/[0-9][0-9][0-9]' OR URL GLOB '*/article/[0-9][0-9][0-9]';
