db.getCollection("THE_TABLE").countDocuments()
