({ sites: db.hits.distinct("CounterID").length, regions: db.hits.distinct("RegionID").length })
