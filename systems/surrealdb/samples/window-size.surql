SELECT math::mean(WindowClientWidth) AS mean_width, math::mean(WindowClientHeight) AS mean_height,
       math::max(WindowClientWidth) AS widest
FROM hits
WHERE WindowClientWidth > 0
GROUP ALL;
