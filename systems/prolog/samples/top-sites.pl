site(Site) :- hits{counter_id: Site}.
views(Site, Views) :- aggregate(count, site(Site), Views).
top(Site, Views) :- limit(10, order_by([desc(Views), asc(Site)], views(Site, Views))).

?- top(CounterID, Views).
