seen(User, Time) :- hits{user_id: User, event_time: Time}.
visitor(User, Views, Times) :- bagof(Time, seen(User, Time), Times), length(Times, Views).
loyal(User, Views, First, Last) :-
    limit(10, order_by([desc(Views), asc(User)], visitor(User, Views, Times))),
    min_member(First, Times),
    max_member(Last, Times).

?- loyal(UserID, Views, FirstSeen, LastSeen).
