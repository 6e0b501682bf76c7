day(Day) :- hits{event_date: Day}.
change([Day-Views|_], Day, Views, null).
change(Days, Day, Views, Growth) :- nextto(_-Before, Day-Views, Days), Growth is Views - Before.

?- findall(Day-N, aggregate(count, day(Day), N), _Days), change(_Days, EventDate, Views, Growth).
