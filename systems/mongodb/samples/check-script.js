db.oddities.insertOne({ OddityID: 99, Phrase: "new" })
db.oddities.countDocuments()
