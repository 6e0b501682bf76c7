-- Sail stops a plan only between batches of its sources. A large nested-loop join reads them so rarely
-- that Stop has to replace the instance instead.
SELECT count(*)
FROM range(1000000000000000)
WHERE id % 7 = 9;
