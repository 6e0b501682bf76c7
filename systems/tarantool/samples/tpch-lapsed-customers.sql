-- This release can fail an EXISTS whose subquery has several rows.
SELECT r_name, count(*) AS customers, sum(c_acctbal) AS balance
FROM customer
JOIN nation ON n_nationkey = c_nationkey
JOIN region ON r_regionkey = n_regionkey
WHERE c_custkey NOT IN (SELECT o_custkey FROM orders WHERE o_orderdate >= '1998-01-01')
GROUP BY r_name
ORDER BY r_name;
