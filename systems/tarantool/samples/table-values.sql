-- With LIMIT, all keys must sort in one direction.
SELECT THE_COLUMN, count(*) AS times
FROM THE_TABLE
WHERE THE_COLUMN IS NOT NULL
GROUP BY 1
ORDER BY -times, 1
LIMIT 10;
