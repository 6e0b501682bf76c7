-- A query can have only one DISTINCT aggregate.
SELECT *
FROM (SELECT count(DISTINCT CounterID) AS sites FROM hits) AS s,
     (SELECT count(DISTINCT RegionID) AS regions FROM hits) AS r;
