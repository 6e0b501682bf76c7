download(Region) :- hits{is_download: 1, region_id: Region}.

?- aggregate(count, download(RegionID), Downloads), Downloads >= 5.
