-- || is OR in one dialect, and concat() skips NULL in some. Tarantool has only the first.
SELECT '1' || '2' AS piped, 'a' || NULL AS joined;
