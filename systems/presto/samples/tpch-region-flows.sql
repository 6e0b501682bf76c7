SELECT sr.r_name AS seller_region, cr.r_name AS buyer_region, sum(l_extendedprice * (1 - l_discount)) AS revenue
FROM lineitem
JOIN supplier ON s_suppkey = l_suppkey
JOIN nation AS sn ON sn.n_nationkey = s_nationkey
JOIN region AS sr ON sr.r_regionkey = sn.n_regionkey
JOIN orders ON o_orderkey = l_orderkey
JOIN customer ON c_custkey = o_custkey
JOIN nation AS cn ON cn.n_nationkey = c_nationkey
JOIN region AS cr ON cr.r_regionkey = cn.n_regionkey
WHERE l_shipdate >= DATE '1997-01-01' AND l_shipdate < DATE '1997-04-01'
GROUP BY sr.r_name, cr.r_name
ORDER BY seller_region, buyer_region;
