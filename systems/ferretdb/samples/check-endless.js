while (true) db.hits.find().sort({ URL: 1 }).itcount();
