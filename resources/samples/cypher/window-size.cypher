MATCH (h:hits)
WHERE h.WindowClientWidth > 0
RETURN avg(h.WindowClientWidth) AS mean_width, avg(h.WindowClientHeight) AS mean_height,
       max(h.WindowClientWidth) AS widest;
