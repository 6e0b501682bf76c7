known(Value) :- cell("THE_TABLE", "THE_COLUMN", Value), Value \== null.
common(Value, Times) :- limit(10, order_by([desc(Times), asc(Value)], aggregate(count, known(Value), Times))).

?- common(Value, Times).
