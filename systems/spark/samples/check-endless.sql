-- Spark's nested-loop join does not notice that its task was cancelled, so there Stop replaces the instance.
SELECT count(*)
FROM range(1000000000000000)
WHERE id % 7 = 9;
