-- Opteryx refuses the join with each region's greatest count.
SELECT r_name, s_name, items
FROM (
    SELECT r_name, s_name, items, rank() OVER (PARTITION BY r_name ORDER BY items DESC) AS place
    FROM (SELECT l_suppkey, count(*) AS items FROM lineitem GROUP BY l_suppkey) AS shipped
    JOIN supplier ON s_suppkey = l_suppkey
    JOIN nation ON n_nationkey = s_nationkey
    JOIN region ON r_regionkey = n_regionkey
) AS ranked
WHERE place = 1
ORDER BY r_name, s_name;
