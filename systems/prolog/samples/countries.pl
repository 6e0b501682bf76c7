hit_from(Country) :- regions{region_id: Region, country: Country}, Country \== null, hits{region_id: Region}.

?- order_by([desc(Views), asc(Country)], aggregate(count, hit_from(Country), Views)).
