-- || is OR in one dialect, and concat() skips NULL in some.
SELECT '1' || '2' AS piped, 'a' || CAST(NULL AS CHAR) AS joined
FROM rdb$database;
