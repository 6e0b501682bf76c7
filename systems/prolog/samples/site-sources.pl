hit(Site, Source) :- hits{counter_id: Site, trafic_source_id: Source}, Site =< 3.

?- aggregate(count, hit(CounterID, TraficSourceID), Views).
