SELECT counted_between(count_by(RegionID), 5, 9223372036854775807) AS rows
FROM hits
WHERE IsDownload = 1
ALLOW FILTERING;
