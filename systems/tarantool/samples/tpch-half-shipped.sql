-- With LIMIT, all keys must sort in one direction.
SELECT l_orderkey, c_name, sum(l_extendedprice * (1 - l_discount)) AS outstanding
FROM orders
JOIN customer ON c_custkey = o_custkey
JOIN lineitem ON l_orderkey = o_orderkey
WHERE o_orderstatus = 'P' AND c_mktsegment = 'MACHINERY' AND l_linestatus = 'O'
GROUP BY l_orderkey, c_name
ORDER BY -outstanding, l_orderkey
LIMIT 10;
