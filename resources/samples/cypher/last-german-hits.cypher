MATCH (r:regions {Country: 'Germany'})
OPTIONAL MATCH (h:hits) WHERE h.RegionID = r.RegionID
RETURN r.RegionName AS RegionName, max(h.EventTime) AS last_hit
ORDER BY RegionName;
