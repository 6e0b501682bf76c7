db.getCollection("THE_TABLE").aggregate([
  { $group: { _id: null, lowest: { $min: "$THE_COLUMN" }, highest: { $max: "$THE_COLUMN" } } },
  { $unset: "_id" },
])
