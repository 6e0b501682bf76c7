LET $listed = SELECT VALUE RegionID FROM regions;
SELECT RegionID, count() AS views
FROM hits
WHERE RegionID NOT IN $listed
GROUP BY RegionID
ORDER BY views DESC, RegionID
LIMIT 5;
