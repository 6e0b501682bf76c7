SELECT count(*)
FROM hits AS a, hits AS b, hits AS c, hits AS d
WHERE a.RegionID + b.RegionID <> c.CounterID + d.CounterID;
