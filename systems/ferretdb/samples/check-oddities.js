db.oddities.find({}, { _id: 0 }).sort({ OddityID: 1 })
