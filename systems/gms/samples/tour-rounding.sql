-- Away from zero, or to the even neighbour. A cast may round or cut.
SELECT round(2.5) AS rounded, CAST(2.7 AS SIGNED) AS converted;
