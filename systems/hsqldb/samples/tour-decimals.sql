-- It is where a literal with a point is a decimal, and not where it is a float.
SELECT CASE WHEN 0.1 + 0.2 = 0.3 THEN 'yes' ELSE 'no' END AS equal
FROM (VALUES 0);
