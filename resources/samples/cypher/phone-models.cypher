MATCH (h:hits)
WHERE h.MobilePhoneModel <> ''
RETURN h.MobilePhoneModel AS model, count(*) AS views, avg(h.WindowClientHeight) AS mean_height
ORDER BY views DESC, model;
