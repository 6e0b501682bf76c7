-- Opteryx wants a value for every column, and cannot read back a decimal or a date that was written as a literal NULL.
-- So the NULLs come from row 1.
INSERT INTO oddities
SELECT 99, 'new', Whole, Fraction, Amount, Flag, OnDate, AtTime FROM oddities WHERE OddityID = 1;
SELECT count(*) FROM oddities;
