hit(Source, Site) :- hits{trafic_source_id: Source, counter_id: Site}.
leader(Source, Place, Site, Views) :-
    bagof(S-N, aggregate(count, hit(Source, S), N), Sites),
    sort(2, @>=, Sites, Ranked),
    limit(3, nth1(Place, Ranked, Site-Views)).

?- leader(TraficSourceID, Place, CounterID, Views).
