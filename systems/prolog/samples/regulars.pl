visit(User, Site) :- hits{user_id: User, counter_id: Site}.

?- limit(10, order_by([desc(Views), asc(UserID), asc(CounterID)], aggregate(count, visit(UserID, CounterID), Views))).
