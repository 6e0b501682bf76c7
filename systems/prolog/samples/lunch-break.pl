limit(10, order_by([asc(EventTime), asc(WatchID)],
                   ( hits{event_time: EventTime, watch_id: WatchID, counter_id: CounterID},
                     EventTime @>= timestamp(2013, 7, 15, 12, 0, 0),
                     EventTime @< timestamp(2013, 7, 15, 14, 0, 0) ))).
