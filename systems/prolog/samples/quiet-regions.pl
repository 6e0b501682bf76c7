quiet(Id, Name, Country) :- regions(Id, Name, Country, _), \+ hits{region_id: Id}.

?- order_by([asc(RegionID)], quiet(RegionID, RegionName, Country)).
