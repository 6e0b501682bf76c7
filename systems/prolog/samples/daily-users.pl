visit(Day, User) :- hits{event_date: Day, user_id: User}, Day @=< date(2013, 7, 7).

?- setof(User, visit(EventDate, User), _Users), length(_Users, Users).
