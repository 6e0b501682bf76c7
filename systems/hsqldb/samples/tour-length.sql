-- Six characters, in twelve bytes.
SELECT length('Привет') AS size
FROM (VALUES 0);
