findall(Value, ( cell("THE_TABLE", "THE_COLUMN", Value), Value \== null ), _Values),
(   min_member(Lowest, _Values), max_member(Highest, _Values)
->  true
;   Lowest = null, Highest = null
).
