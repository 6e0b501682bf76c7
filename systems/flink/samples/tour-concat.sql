-- || is OR in one dialect, and concat() skips NULL in some.
SELECT '1' || '2' AS piped, concat('a', CAST(NULL AS STRING)) AS joined;
