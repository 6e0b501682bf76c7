hour(timestamp(Y, M, D, H, 0, 0)) :- hits{event_time: timestamp(Y, M, D, H, _, _)}.
busiest(Hour, Views) :- limit(5, order_by([desc(Views), asc(Hour)], aggregate(count, hour(Hour), Views))).

?- busiest(HourStart, Views).
