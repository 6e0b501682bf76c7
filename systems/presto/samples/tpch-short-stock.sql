SELECT n_name, count(*) AS offers
FROM (
    SELECT l_partkey, l_suppkey, sum(l_quantity) AS units
    FROM lineitem
    WHERE l_shipdate >= DATE '1997-01-01' AND l_shipdate < DATE '1998-01-01'
    GROUP BY l_partkey, l_suppkey
) AS demand
JOIN partsupp ON ps_partkey = l_partkey AND ps_suppkey = l_suppkey
JOIN supplier ON s_suppkey = ps_suppkey
JOIN nation ON n_nationkey = s_nationkey
WHERE ps_availqty < units
GROUP BY n_name
ORDER BY n_name;
