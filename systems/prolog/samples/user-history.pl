limit(10, order_by([desc(EventTime), asc(WatchID)],
                   hits{user_id: -232868512402388698, event_time: EventTime, watch_id: WatchID, url: URL})).
