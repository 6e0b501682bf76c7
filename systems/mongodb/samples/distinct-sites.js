db.hits.aggregate([
  { $group: { _id: null, sites: { $addToSet: "$CounterID" }, regions: { $addToSet: "$RegionID" } } },
  { $project: { _id: 0, sites: { $size: "$sites" }, regions: { $size: "$regions" } } },
])
