SELECT avg(CAST(WindowClientWidth AS DOUBLE)) AS mean_width, avg(CAST(WindowClientHeight AS DOUBLE)) AS mean_height,
       max(WindowClientWidth) AS widest
FROM hits
WHERE WindowClientWidth > 0;
