SELECT count(DISTINCT CounterID) AS sites, count(DISTINCT RegionID) AS regions
FROM hits;
