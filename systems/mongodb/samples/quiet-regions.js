db.regions.find({ RegionID: { $nin: db.hits.distinct("RegionID") } }, { _id: 0, AdRate: 0 }).sort({ RegionID: 1 })
