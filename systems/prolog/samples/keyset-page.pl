later(Id, Site, URL) :- hits{watch_id: Id, counter_id: Site, url: URL}, Id > 5255302440142515489.

?- limit(10, order_by([asc(WatchID)], later(WatchID, CounterID, URL))).
