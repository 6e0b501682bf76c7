-- There are no joins, so each region's count looks its country up.
SELECT Country, math::sum(views) AS views
FROM (
    SELECT (SELECT VALUE Country FROM regions WHERE RegionID = $parent.RegionID)[0] AS Country, views
    FROM (SELECT RegionID, count() AS views FROM hits GROUP BY RegionID)
)
WHERE Country NOT IN [NULL, NONE]
GROUP BY Country
ORDER BY views DESC, Country;
