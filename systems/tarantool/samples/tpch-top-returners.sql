-- With LIMIT, all keys must sort in one direction.
SELECT c_name, n_name, count(*) AS items
FROM lineitem
JOIN orders ON o_orderkey = l_orderkey
JOIN customer ON c_custkey = o_custkey
JOIN nation ON n_nationkey = c_nationkey
WHERE l_returnflag = 'R'
GROUP BY c_name, n_name
ORDER BY -items, c_name
LIMIT 10;
