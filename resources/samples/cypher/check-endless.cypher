MATCH (a:hits), (b:hits), (c:hits), (d:hits)
WHERE a.RegionID + b.RegionID <> c.CounterID + d.CounterID
RETURN count(*);
