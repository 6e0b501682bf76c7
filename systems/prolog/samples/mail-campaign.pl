mailed(Site) :- hits{counter_id: Site, url: URL}, once(sub_string(URL, _, _, _, "source=mail")).

?- limit(5, order_by([desc(Views), asc(CounterID)], aggregate(count, mailed(CounterID), Views))).
