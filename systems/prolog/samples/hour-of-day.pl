hour(Hour) :- hits{event_time: timestamp(_, _, _, Hour, _, _)}.

?- aggregate(count, hour(HourOfDay), Views).
