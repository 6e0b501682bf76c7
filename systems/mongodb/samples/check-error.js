db.hits.aggregate([{ $noSuchStage: {} }])
