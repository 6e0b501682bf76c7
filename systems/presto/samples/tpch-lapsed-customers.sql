SELECT r_name, count(*) AS customers, sum(c_acctbal) AS balance
FROM customer
JOIN nation ON n_nationkey = c_nationkey
JOIN region ON r_regionkey = n_regionkey
WHERE NOT EXISTS (SELECT 1 FROM orders WHERE o_custkey = c_custkey AND o_orderdate >= DATE '1998-01-01')
GROUP BY r_name
ORDER BY r_name;
