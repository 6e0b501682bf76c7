var time = (order) => db.hits.find({}, { EventTime: 1 }).sort({ EventTime: order }).limit(1).next().EventTime;
({ hits: db.hits.countDocuments(), earliest: time(1), latest: time(-1) })
