SELECT avg(WindowClientWidth) AS mean_width, avg(WindowClientHeight) AS mean_height, max(WindowClientWidth) AS widest
FROM hits
WHERE WindowClientWidth > 0;
