hit(Time, Id, Title) :- hits{event_time: Time, watch_id: Id, title: Title}.

?- limit(10, offset(100, order_by([desc(EventTime), asc(WatchID)], hit(EventTime, WatchID, Title)))).
