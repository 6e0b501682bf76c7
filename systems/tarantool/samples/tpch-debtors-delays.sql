-- This release can fail an EXISTS whose subquery has several rows.
SELECT o_orderpriority, count(*) AS placed
FROM customer
JOIN orders ON o_custkey = c_custkey
WHERE c_acctbal < 0 AND o_orderkey IN (SELECT l_orderkey FROM lineitem WHERE l_shipdate > l_commitdate)
GROUP BY o_orderpriority
ORDER BY o_orderpriority;
