-- || is OR in one dialect, and concat() skips NULL in some.
SELECT '1' || '2' AS piped, concat('a', NULL) AS joined
FROM (VALUES 0);
