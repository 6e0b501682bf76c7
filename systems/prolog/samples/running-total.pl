day(Day) :- hits{event_date: Day}.
running([Day-Views|Later], Before, Row) :-
    Total is Before + Views,
    ( Row = day(Day, Views, Total) ; running(Later, Total, Row) ).

?- findall(Day-N, aggregate(count, day(Day), N), _Days), running(_Days, 0, day(EventDate, Views, SoFar)).
