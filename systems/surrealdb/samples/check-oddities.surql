SELECT OddityID, Phrase, Whole, Fraction, Amount, Flag, OnDate, AtTime
FROM oddities
ORDER BY OddityID;
