-- The standard leaves it to the engine.
SELECT DISTINCT Category
FROM counters
ORDER BY Category;
