db.hits.drop()
