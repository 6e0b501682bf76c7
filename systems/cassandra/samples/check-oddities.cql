-- The key numbers the rows in the order of their ids.
SELECT OddityID, Phrase, Whole, Fraction, Amount, Flag, OnDate, AtTime
FROM oddities
WHERE row_block = 0
ORDER BY row_id;
