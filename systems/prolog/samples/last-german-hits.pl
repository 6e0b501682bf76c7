last_hit(Name, Last) :-
    regions(Region, Name, "Germany", _),
    findall(Time, hits{region_id: Region, event_time: Time}, Times),
    ( max_member(Last, Times) -> true ; Last = null ).

?- order_by([asc(RegionName)], last_hit(RegionName, LastHit)).
