db.hits.aggregate([
  {
    $group: {
      _id: null,
      refreshes: { $sum: "$IsRefresh" },
      links: { $sum: "$IsLink" },
      downloads: { $sum: "$IsDownload" },
      uncounted: { $sum: "$DontCountHits" },
    },
  },
  { $unset: "_id" },
])
