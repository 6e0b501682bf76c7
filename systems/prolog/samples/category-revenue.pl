or_else(null, Default, Default) :- !.
or_else(Value, _, Value).

earning(Kind, Price) :-
    hits{dont_count_hits: 0, counter_id: Site},
    counters{counter_id: Site, category: Category, price_per_hit: Listed},
    or_else(Category, "other", Kind),
    or_else(Listed, 0, Price).

?- aggregate(all(count, sum(P)), earning(Kind, P), all(Views, Revenue)).
