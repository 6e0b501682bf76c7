db.hits.countDocuments({ IsDownload: 1, IsRefresh: 0 })
