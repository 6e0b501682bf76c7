SELECT avg(cast(WindowClientWidth AS double)) AS mean_width, avg(cast(WindowClientHeight AS double)) AS mean_height,
       max(WindowClientWidth) AS widest
FROM hits
WHERE WindowClientWidth > 0
ALLOW FILTERING;
