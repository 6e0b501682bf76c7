db.getCollection("THE_TABLE").find({}, { _id: 0 })
