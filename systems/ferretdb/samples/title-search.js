db.hits.countDocuments({ Title: /погода/ })
