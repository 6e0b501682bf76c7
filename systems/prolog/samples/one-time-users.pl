visit(User) :- hits{user_id: User}.

?- aggregate_all(count, aggregate(count, visit(_), 1), Users).
