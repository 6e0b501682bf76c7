aggregate_all(count, Site, hits{counter_id: Site}, Sites),
aggregate_all(count, Region, hits{region_id: Region}, Regions).
