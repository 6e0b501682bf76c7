-- math::min takes only numbers, and time::min only times.
LET $known = SELECT VALUE `THE_COLUMN` FROM `THE_TABLE` WHERE `THE_COLUMN` NOT IN [NULL, NONE];
SELECT array::min($known) AS lowest, array::max($known) AS highest FROM [{}];
