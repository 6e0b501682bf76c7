// There is no EXISTS with a subquery.
MATCH (r:regions)
WITH collect(r.RegionID) AS listed
MATCH (h:hits)
WHERE NOT h.RegionID IN listed
RETURN h.RegionID AS RegionID, count(*) AS views
ORDER BY views DESC, RegionID
LIMIT 5;
