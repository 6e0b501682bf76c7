landing(URL) :- hits{trafic_source_id: 3, url: URL}.

?- limit(10, order_by([desc(Landings), asc(URL)], aggregate(count, landing(URL), Landings))).
