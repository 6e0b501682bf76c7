secure(Source) :- hits{trafic_source_id: Source, url: URL}, sub_string(URL, 0, _, _, "https://").

?- aggregate(count, secure(TraficSourceID), Views).
