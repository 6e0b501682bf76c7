-- With LIMIT, all keys must sort in one direction.
SELECT c_name, count(*) AS placed, sum(units) AS all_units
FROM (
    SELECT l_orderkey, sum(l_quantity) AS units FROM lineitem GROUP BY l_orderkey HAVING sum(l_quantity) > 200
) AS big
JOIN orders ON o_orderkey = l_orderkey
JOIN customer ON c_custkey = o_custkey
GROUP BY c_name
ORDER BY -placed, c_name
LIMIT 10;
