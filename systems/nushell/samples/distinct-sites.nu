let hits = open hits.msgpacks | select CounterID RegionID
{sites: ($hits.CounterID | uniq | length), regions: ($hits.RegionID | uniq | length)}
