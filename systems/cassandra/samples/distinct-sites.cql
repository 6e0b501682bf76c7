SELECT collection_count(count_by(CounterID)) AS sites, collection_count(count_by(RegionID)) AS regions
FROM hits;
