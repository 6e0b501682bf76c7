hit(Source, Refresh) :- hits{trafic_source_id: Source, is_refresh: Refresh}.

?- aggregate(all(count, sum(R)), hit(TraficSourceID, R), all(Views, Refreshes)).
