MATCH (o:oddities)
RETURN o.OddityID, o.Phrase, o.Whole, o.Fraction, o.Amount, o.Flag, o.OnDate, o.AtTime
ORDER BY o.OddityID;
