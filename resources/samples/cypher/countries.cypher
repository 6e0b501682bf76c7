MATCH (h:hits), (r:regions)
WHERE r.RegionID = h.RegionID AND r.Country IS NOT NULL
RETURN r.Country AS Country, count(*) AS views
ORDER BY views DESC, Country;
