-- Opteryx has no range of decimals in the condition of a join.
SELECT placed, count(*) AS customers
FROM (
    SELECT c_custkey, count(o_orderkey) AS placed
    FROM customer
    LEFT JOIN (SELECT o_orderkey, o_custkey FROM orders WHERE o_totalprice > 250000) AS dear ON o_custkey = c_custkey
    GROUP BY c_custkey
) AS counted
GROUP BY placed
ORDER BY placed;
