db.hits.aggregate([
  { $lookup: { from: "counters", pipeline: [{ $project: { _id: 1 } }], as: "a" } },
  { $set: { b: "$a._id", c: "$a._id", d: "$a._id", a: "$a._id" } },
  { $unwind: "$a" },
  { $unwind: "$b" },
  { $unwind: "$c" },
  { $unwind: "$d" },
  { $count: "combinations" },
])
