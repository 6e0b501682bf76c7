SELECT array::len(array::distinct(CounterID)) AS sites, array::len(array::distinct(RegionID)) AS regions
FROM hits
GROUP ALL;
