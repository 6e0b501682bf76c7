unlisted(Region) :- hits{region_id: Region}, \+ regions{region_id: Region}.

?- limit(5, order_by([desc(Views), asc(RegionID)], aggregate(count, unlisted(RegionID), Views))).
