-- The mean of integers would be an integer.
SELECT avg(CAST(WindowClientWidth AS DOUBLE PRECISION)) AS mean_width,
       avg(CAST(WindowClientHeight AS DOUBLE PRECISION)) AS mean_height,
       max(WindowClientWidth) AS widest
FROM hits
WHERE WindowClientWidth > 0;
