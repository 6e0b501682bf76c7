hits{watch_id: 5255302440142515489, user_id: UserID, event_time: EventTime, url: URL, title: Title}.
